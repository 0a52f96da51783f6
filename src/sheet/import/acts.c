#include "sheet/import/acts.h"

#include "sheet/import/patterns.h"

void act_add_clause(Ability *ability, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *clause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *earlier = ability->does;
    ability->does = earlier ? g_strconcat(earlier, ", ", clause, NULL) : g_strdup(clause);
}

void act_add_use(Ability *ability, const char *name)
{
    act_add_clause(ability,
                   pattern_matches("[,;]|\\b(?:and|then|to)\\b", name) ? "use \"%s\"" : "use %s",
                   name);
}

static Whole spaces_in(Whole feet)
{
    return MAX(1, feet / FEET_IN_A_SPACE);
}

/* `repeated` is the save that ends its conditions, or NULL. */
static void write_consequence(Ability *ability, const Consequence *consequence,
                              const Save *repeated, Brought *brought)
{
    for (int i = 0; i < consequence->parts; i++) {
        const Damage *part = &consequence->damage[i];
        const bool is_known = names_hold(brought->world->rules.damage_kinds, part->kind);
        act_add_clause(ability, "deal %s%s%s", part->dice, is_known ? " " : "",
                       is_known ? part->kind : "");
    }
    if (consequence->push)
        act_add_clause(ability, "push %lld", spaces_in(consequence->push));
    if (consequence->pull)
        act_add_clause(ability, "pull %lld", spaces_in(consequence->pull));
    for (int i = 0; i < consequence->afflictions; i++) {
        const Affliction *condition = &consequence->conditions[i];
        const bool can_end = repeated && !pattern_matches("^(Prone|Grappled)$", condition->name);
        g_autofree char *own =
            can_end ? bring_condition_ended_by(brought, condition->name, repeated) : NULL;
        bring_condition(brought, condition->name);
        act_add_clause(ability, own ? "inflict \"%s\"%s%s" : "inflict %s%s%s",
                       own ? own : condition->name, *condition->lasts ? " " : "", condition->lasts);
    }
    if (consequence->kills)
        act_add_clause(ability, "kill");
}

void act_write_attack(Ability *ability, const Deed *deed, Brought *brought)
{
    if (deed->to_hit != UNSET)
        ability->attack =
            g_strdup_printf("1d20 %c %lld vs AC", deed->to_hit < 0 ? '-' : '+', ABS(deed->to_hit));
    write_consequence(ability, &deed->hit, NULL, brought);
}

void act_write_save(Ability *ability, const Save *save, Brought *brought)
{
    g_autofree char *value = save_name(save->score);
    ability->save = g_strdup_printf("1d20 + %s vs %lld", value, save->dc);
    write_consequence(ability, &save->failure, *save->ends_score ? save : NULL, brought);
    if (save->half && save->failure.parts > 0)
        ability->otherwise = g_strdup("half");
}

void act_write_reach(Ability *ability, const Deed *deed)
{
    static const char *const SHAPES[] = {[SWEEP_BURST] = "burst",
                                         [SWEEP_AROUND] = "around",
                                         [SWEEP_CONE] = "cone",
                                         [SWEEP_LINE] = "line"};
    if (deed->sweep)
        ability->area = g_strdup_printf("%s %lld", SHAPES[deed->sweep], spaces_in(deed->size));
    if (deed->range > 0 && deed->sweep <= SWEEP_BURST)
        ability->range = g_strdup_printf("%lld", spaces_in(deed->range));
    /* A death has no other to aim at, so with no map out it must say whom it reaches. */
    if (deed->at_death || (deed->spares_allies && deed->sweep))
        ability->targets = REACH_ENEMIES;
    else if (deed->sweep || deed->several)
        ability->targets = REACH_ANY;
}

void act_erase(Ability *ability)
{
    char **const keys[] = {&ability->attack,    &ability->save,  &ability->does,
                           &ability->otherwise, &ability->range, &ability->area};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        text_set(keys[i], NULL);
    ability->targets = REACH_DEFAULT;
    if (!ability->asks) {
        text_set(&ability->when, NULL);
        text_set(&ability->unless, NULL);
    }
    record_compile(&ability->record);
}
