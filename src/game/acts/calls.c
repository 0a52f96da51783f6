#include "game/acts/calls.h"

#include "game/acts/reading.h"
#include "game/acts/remarks.h"
#include "game/acts/soundness.h"
#include "game/acts/sum.h"
#include "game/acts/typed.h"
#include "game/intensity/checks.h"
#include "game/reports.h"
#include "game/time/timing.h"

/* One who lacks a name rolls as those who have it would. */
static bool stands_for_a_value(const Table *table, const Character *who, const char *name)
{
    g_autoptr(GPtrArray) values = character_values(table, who);
    if (list_find(values, name))
        return true;
    EACH (const Character, other, table->characters)
        if (character_trait(other, name) || list_find(other->avatar.specialties, name) ||
            character_stat(other, name))
            return false;
    return true;
}

char *formula_with_check_dice(const Table *table, const Character *who, const char *formula)
{
    g_autoptr(Expression) amount = expression_parse_named(formula, false, NULL, NULL);
    const Term *name = expression_lone_name(amount);
    return name && stands_for_a_value(table, who, name->name)
               ? g_strconcat(table_rules(table)->check_dice, " + ", formula, NULL)
               : g_strdup(formula);
}

static bool charge_traits(Scene *scene, Character *who, const Scope *scope,
                          const Expression *amount)
{
    FEW_NEW(traits);
    amount_traits(&traits, who, amount);
    EACH (Trait, trait, &traits.list)
        if (!check_charge(scene, who, trait, scope_effort(scope, trait)))
            return false;
    if (traits.list.len > 0)
        timing_note_act(scene, who, true);
    return true;
}

bool play_test(Scene *scene, Character *who, const Act *act)
{
    g_autofree char *formula =
        formula_with_check_dice(scene->table, who, act->name ? act->name : "");
    g_autoptr(Expression) amount = expression_parse_named(formula, false, NULL, &scene->error);
    Scope scope = scope_on(scene, who);
    scope.pushes = act->pushes;
    if (!amount || !charge_traits(scene, who, &scope, amount))
        return false;

    g_auto(Sum) sum = {0};
    typed_begin(scene, who, act);
    scene_roll_for(scene, (DiePurpose){.use = DIE_FOR_CHECK, who->name});
    roller_roll_for(scene->roller, who->id);
    const bool rolled = sum_roll(&sum, &scope, amount, PART_WORKING);
    roller_roll_for(scene->roller, 0);
    if (!rolled)
        return false;
    if (act->faces && !act->in_group && !sum.has_dice)
        return refuse(scene, "%s has no dice in it; for a roll, write %s + %s", formula,
                      table_rules(scene->table)->check_dice, formula);

    g_autoptr(GPtrArray) names = g_ptr_array_new();
    term_names(amount->term, names);
    tell(scene, who, EVENT_TESTS,
         .thing = names->len == 1 ? ((const Term *)names->pdata[0])->name : NULL,
         .total = sum.total);
    sum_tell(&sum, scene, who);
    tell_verdict(scene, sum.total, act->number);
    return true;
}

Ability *called_save_new(const char *formula, Whole number)
{
    g_autoptr(Expression) amount = expression_parse_named(formula, false, NULL, NULL);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    term_names(amount ? amount->term : NULL, names);
    const char *first = names->len ? ((const Term *)names->pdata[0])->name : "";
    g_autofree char *title = !*first                     ? g_strdup("save")
                             : text_holds(first, "save") ? g_strdup(first)
                                                         : g_strconcat(first, " save", NULL);
    g_autofree char *test = g_strdup_printf("%s vs %lld", formula, number);
    Ability *ability =
        RECORD_NEW(Ability, &ABILITY_SCHEMA, name_check(title, NULL) ? title : "save");
    field_set_text(&ability->record, schema_field(&ABILITY_SCHEMA, "save", SHEET), test);
    return ability;
}

Character *nobody_new(const GPtrArray *targets)
{
    Character *nobody = character_new("");
    nobody->hidden = true;
    EACH (const Character, target, targets)
        nobody->hidden = nobody->hidden && !character_in_sight(target);
    return nobody;
}

Ability *userless_prepare(const Table *table, const Ability *ability)
{
    Ability *prepared = RECORD_COPY(Ability, ability);
    if (ability->compiled.save && expression_lone_name(ability->compiled.save->left)) {
        g_autofree char *save =
            g_strconcat(table_rules(table)->check_dice, " + ", ability->save, NULL);
        field_set_text(&prepared->record, schema_field(ability->schema, "save", SHEET), save);
    }
    return prepared;
}

bool userless_play(Scene *scene, const Ability *ability, const GPtrArray *targets)
{
    g_autoptr(Record) prepared = &userless_prepare(scene->table, ability)->record;
    g_autoptr(Character) nobody = nobody_new(targets);
    Use use = {nobody, (const Ability *)prepared, &(Act){0}, targets,
               {1, 1}, .totals = &(ActTotals){0}};
    const bool played = use_resolve(scene, &use);
    report_done(scene);
    return played;
}

bool play_save(Scene *scene, Character *who G_GNUC_UNUSED, const Act *act)
{
    FEW_NEW(targets);
    EACH_ID (target, scene->table, act->others)
        few_add(&targets, target);
    if (targets.list.len == 0 || !act->ability || !act->ability->compiled.save)
        return refuse(scene, "A save takes somebody to make it, and a number to meet");
    if (!userless_is_sound(scene->table->world, act->ability, &(const char *){NULL}, &scene->error))
        return false;
    g_autoptr(Character) nobody = nobody_new(&targets.list);
    typed_begin(scene, targets.list.pdata[0], act);
    tell(scene, NULL, EVENT_SAVE_CALLED, .thing = act->ability->name, .secret = nobody->hidden);
    return userless_play(scene, act->ability, &targets.list);
}
