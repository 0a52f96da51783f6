#include "view/sheet/effects.h"

#include "base/text.h"
#include "game/acts/reading.h"
#include "game/acts/verbs.h"
#include "game/ground/aiming.h"
#include "game/tatha/channels.h"
#include "game/triggers/allowance.h"
#include "view/log/causes.h"
#include "view/sheet/amounts.h"
#include <string.h>

static void reading_on(Reading *reading, const Table *table, const Character *who)
{
    reading->scene = (Scene){.table = GSIZE_TO_POINTER(table)};
    reading->scope = scope_on(&reading->scene, who);
}

void reading_of_ability(Reading *reading, const Table *table, const Character *who,
                        const Ability *ability, const Act *act)
{
    const Channel *channel =
        act || !ability_is_channeled(ability) ? NULL : FIND(Channel, who->channels, ability->name);
    Ranking ranking = {ability->rank, ability->rank};
    if (act)
        ability_ranking(ability, act, ability->rank, &ranking, NULL);
    reading_on(reading, table, who);
    reading->scope = scope_of_ability(who, ability);
    reading->scope.scene = &reading->scene;
    reading->scope.rank = channel ? channel->rank + channel->eased : ranking.rank;
    reading->scope.steps = channel ? channel->steps : act ? act->steps : NULL;
    reading->scope.pushes = act ? act->pushes : NULL;
}

/* "Fight or Strength", of the traits that an amount reads, if all are at intensity 0; or NULL. */
static char *idle_traits(const Expression *amount, const Scope *scope)
{
    FEW_NEW(traits);
    amount_traits(&traits, scope->who, amount);
    EACH (const Trait, trait, &traits.list)
        if (scope_effort(scope, trait).intensity > 0)
            return NULL;
    g_autoptr(GPtrArray) names = list_names(&traits.list);
    return names->len ? texts_phrase(names, "or") : NULL;
}

/* Modifiers */

static void append_addend(GString *text, const Gives *gives, Adds which, const Scope *scope)
{
    static const char *const VERBS_OF[] = {[ADDS_DEALS] = "deals",
                                           [ADDS_TAKES] = "takes",
                                           [ADDS_ATTACKS] = "attacks",
                                           [ADDS_SAVES] = "saves"};
    const Addend *addend = gives->addends[which];
    if (addend && addend->edge)
        text_append(text, ", ", "%s with %s", VERBS_OF[which], EDGE_NAMES[addend->edge]);
    if (!addend || !addend->amount)
        return;
    g_auto(Reckoning) amount = amount_reckon(addend->amount, scope);
    const bool less = reckoning_is_fixed(&amount)
                          ? amount.fixed < 0 || addend->amount->term->kind == TERM_NEGATE
                          : *amount.dice->str == '-' && amount.fixed == 0;
    g_autofree char *words = reckoning_text(&amount);
    const char *size = words + (less && *words == '-');
    g_autofree char *idle = g_str_equal(size, "0") ? idle_traits(addend->amount, scope) : NULL;
    if (which == ADDS_DEALS || which == ADDS_TAKES)
        text_append(text, ", ", "%s %s%s%s%s", VERBS_OF[which], idle ? "" : size, idle ? "" : " ",
                    less ? "less" : "more", which == ADDS_TAKES ? " from each blow" : "");
    else if (idle)
        text_append(text, ", ", "%s %s", VERBS_OF[which], less ? "worse" : "better");
    else
        text_append(text, ", ", "%s at %s%s", VERBS_OF[which], less ? "-" : "+", size);
    if (idle)
        g_string_append_printf(text, " once %s is raised", idle);
}

static void append_kinds(GString *text, const char *lead, const GPtrArray *kinds)
{
    g_autofree char *phrase = texts_phrase(kinds, "and");
    if (kinds->len > 0)
        text_append(text, ", ", "%s %s", lead, phrase);
}

/* It reads on from a subject. */
static char *gives_words(const Gives *gives, const Scope *scope)
{
    GString *text = g_string_new(gives->helpless ? "can't act" : "");
    if (gives->charmed)
        text_append(text, ", ", "fights for whoever inflicted it");
    EACH (const Tally, change, gives->values)
        text_append(text, ", ", "has %s %+lld", change->name, change->value);
    for (Adds which = ADDS_DEALS; which < ADDS_KINDS; which++)
        append_addend(text, gives, which, scope);
    if (gives->speed)
        text_append(text, ", ", gives->speed <= -LIMIT_MAP ? "can't move" : "has speed %+lld",
                    gives->speed);
    if (gives->attacked)
        text_append(text, ", ", "is attacked with %s", EDGE_NAMES[gives->attacked]);
    append_kinds(text, "resists", gives->resists);
    append_kinds(text, "is vulnerable to", gives->vulnerable);
    append_kinds(text, "is immune to", gives->immune);
    return g_string_free(text, FALSE);
}

char *influence_words(const Table *table, const Influence *influence)
{
    Scene scene = {.table = GSIZE_TO_POINTER(table)};
    const Scope scope = scope_of_influence(&scene, influence);
    return gives_words(influence->gives, &scope);
}

char *raises_words(const GPtrArray *raises)
{
    GString *text = g_string_new("");
    EACH (const Tally, raise, raises)
        text_append(text, ", ", "Max %s %+lld", raise->name, raise->value);
    return g_string_free(text, FALSE);
}

/* Clauses */

static char *infliction_words(const Clause *clause, const char *amount, const Scope *scope)
{
    GString *text = g_string_new(clause->name);
    g_autofree char *level = clause->level ? amount_words(clause->level, scope) : NULL;
    if (level)
        text_append(text, " ", "%s", level);
    if (amount)
        text_append(text, " ", "for %s tick%s", amount, g_str_equal(amount, "1") ? "" : "s");
    if (clause->anchor.kind != ANCHOR_NONE)
        text_append(text, " ", "%s", clause->anchor.words);
    else if (!amount && scope->ability && ability_is_channeled(scope->ability))
        text_append(text, " ", "while it is on");
    return g_string_free(text, FALSE);
}

/* The kind follows what is known already: "2 bludgeoning plus half the margin". */
static char *damage_words(const Clause *clause, const Scope *scope)
{
    g_auto(Reckoning) amount = amount_reckon(clause->amount, scope);
    const bool known = amount.fixed > 0 || amount.dice->len > 0;
    g_autofree char *rest = g_strdup(known ? amount.words->str : "");
    if (known)
        g_string_truncate(amount.words, 0);
    g_autofree char *text = reckoning_text(&amount);
    return g_strdup_printf("%s %s%s", text, clause->name ? clause->name : "damage", rest);
}

static char *clause_words(const Clause *clause, const Scope *scope)
{
    g_autofree char *amount = clause->amount ? amount_words(clause->amount, scope) : NULL;
    switch (clause->verb) {
    case VERB_DEAL:
        return damage_words(clause, scope);
    case VERB_HEAL:
        return g_strconcat("heals ", amount, NULL);
    case VERB_DRAIN:
    case VERB_RESTORE:
        return g_strdup_printf("%ss %s %s", clause->verb == VERB_DRAIN ? "drain" : "restore",
                               amount, clause->name);
    case VERB_TEMP:
        return g_strconcat(amount, " temporary health", NULL);
    case VERB_INFLICT:
        return infliction_words(clause, amount, scope);
    case VERB_CURE:
        return g_strconcat("cures ", clause->name, NULL);
    case VERB_USE:
        return g_strdup(clause->name);
    case VERB_BREAK:
        return g_strdup("ends its channels");
    case VERB_KILL:
        return g_strdup("kills");
    case VERB_SAY:
        return g_strdup("tells the GM");
    case VERB_SUMMON:
        return g_strconcat("summons ", amount ? amount : "", amount ? " " : "", clause->name, NULL);
    case VERB_PUSH:
    case VERB_PULL:
        return g_strconcat(clause->verb == VERB_PUSH ? "pushes " : "pulls ", amount, NULL);
    case VERB_LAY:
        return g_strconcat("lays ", clause->name, amount ? " for " : NULL, amount,
                           g_strcmp0(amount, "1") ? " ticks" : " tick", NULL);
    default:
        return g_strdup_printf("%s %s, the GM's to play", clause->name, amount ? amount : "");
    }
}

/* Those that repeat are counted: "Bite · Claw ×2". */
static void append_clauses(GString *text, const Effect *effect, const Scope *scope,
                           const char *separator)
{
    g_autoptr(GPtrArray) counts = list_new();
    EACH (const Clause, written, effect->clauses) {
        Clause room;
        const Clause *clause = clause_as_meant(written, scope, scope->scene->table->world, &room);
        g_autofree char *words = clause_words(clause, scope);
        g_autofree char *aimed = g_strconcat(
            words, clause->to_self && !VERBS[clause->verb].once ? ", on its user" : "", NULL);
        OBTAIN(Tally, counts, &NUMBERING_SCHEMA, aimed)->value++;
    }
    EACH (const Tally, count, counts) {
        g_string_append_printf(text, "%s%s", count_at ? separator : "", count->name);
        if (count->value > 1)
            g_string_append_printf(text, " ×%lld", count->value);
    }
}

/* Tests */

/* What the other side of a test is chiefly read from, or NULL. */
static const char *first_name(const Expression *side)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    term_names(side->term, names);
    return names->len ? ((const Term *)names->pdata[0])->name : NULL;
}

static char *attack_words(const Test *test, const Scope *scope)
{
    g_auto(Reckoning) attack = amount_reckon(test->left, scope);
    g_autofree char *words = reckoning_text(&attack);
    const char *defence = first_name(test->right);
    GString *text = g_string_new("");
    if (g_str_equal(attack.dice->str, "1d20") && attack.words->len == 0)
        g_string_printf(text, "%+lld to hit", attack.fixed);
    else
        g_string_printf(text, "attacks with %s", words);
    if (defence && !name_equal(defence, "AC"))
        text_append(text, " ", "against %s", defence);
    /* With no dice it can't hit at all, which is a caution. */
    g_autofree char *idle = test->left->dice > 0 ? idle_traits(test->left, scope) : NULL;
    if (idle)
        text_append(text, " ", "until %s is raised", idle);
    return g_string_free(text, FALSE);
}

static bool halves_a_name(const Term *term)
{
    if (!term || !term->right)
        return false;
    return term->kind == TERM_DIVIDE ? term->left->name && term->right->kind == TERM_NUMBER &&
                                           !term->right->name && term->right->count == 2
                                     : halves_a_name(term->left) || halves_a_name(term->right);
}

static char *save_words(const Test *test, const Scope *scope)
{
    g_autofree char *needed = amount_words(test->right, scope);
    const char *name = first_name(test->left);
    g_autoptr(GString) kind = g_string_new(name);
    if (g_str_has_suffix(kind->str, "Save"))
        g_strchomp(g_string_truncate(kind, kind->len - strlen("Save"))->str);
    /* A save that is called by that name alone would add all of it. */
    if (halves_a_name(test->left->term))
        g_string_prepend(kind, "half-");
    return g_strdup_printf("%s%ssave against %s", kind->str, *kind->str ? " " : "", needed);
}

static void append_part(GString *text, char *part)
{
    if (*part)
        text_append(text, " · ", "%s", part);
    g_free(part);
}

static char *effect_words(const Effect *effect, const Scope *scope, const char *separator)
{
    GString *text = g_string_new("");
    append_clauses(text, effect, scope, separator);
    return g_string_free(text, FALSE);
}

static const char *bearer_of(const Ability *ability)
{
    static const char *const BEARERS[] = {[REACH_ONE] = "One ally ",
                                          [REACH_ANY] = "Each target ",
                                          [REACH_SELF] = "",
                                          [REACH_ALLIES] = "Every ally ",
                                          [REACH_ENEMIES] = "Every enemy "};
    const bool hostile = ability_reach(ability) == REACH_ONE && gives_favour(&ability->gives) <= 0;
    return hostile ? "One target " : BEARERS[ability_reach(ability)];
}

/* "When missed, a reaction", and what else says when it can be used. */
static char *moment_words(const Ability *ability)
{
    g_autofree char *when = ability->compiled.when ? trigger_words(ability->compiled.when) : NULL;
    GString *text = g_string_new(when);
    if (ability->asks)
        text_append(text, ", ", "if chosen");
    if (ability->needs)
        text_append(text, ", ", "while %s", ability->needs);
    if (ability->unless)
        text_append(text, ", ", "unless %s", ability->unless);
    return g_string_free(text, FALSE);
}

/* "range 8 · burst 1" */
static char *ground_words(const Scope *scope)
{
    const Ability *ability = scope->ability;
    const Act act = {.steps = scope->steps,
                     .pushes = scope->pushes,
                     .rank = scope->steps && scope->steps->len ? 0 : scope->rank};
    const Stance stance = stance_of(scope->scene->table, scope->who, ability, &act);
    GString *text = g_string_new("");
    if (stance.range != UNSET)
        g_string_printf(text, "range %lld", stance.range);
    if (ability->compiled.area)
        text_append(text, " · ", "%s %lld%s", AREA_NAMES[ability->compiled.area->shape],
                    stance.size,
                    ability->targets == REACH_ENEMIES  ? ", enemies only"
                    : ability->targets == REACH_ALLIES ? ", allies only"
                                                       : "");
    return g_string_free(text, FALSE);
}

static void append_uses(GString *text, const Character *who, const Ability *ability)
{
    const Allowance *uses = ability->compiled.uses;
    if (uses)
        text_append(text, " · ", "%lld of %lld left %s %s", ability_uses_left(who, ability),
                    uses->count, uses->period == PER_REST ? "until a" : "this",
                    PERIOD_NAMES[uses->period]);
}

char *ability_words(const Reading *reading)
{
    const Scope *scope = &reading->scope;
    const Ability *ability = scope->ability;
    const Test *test = ability_compiled_test(ability);
    const Reach reach = ability_reach(ability);
    GString *text = g_string_new("");
    append_part(text, moment_words(ability));
    if (scope->who->at)
        append_part(text, ground_words(scope));
    if (reach >= REACH_ALLIES && (test || ability_does(ability)) &&
        !(scope->who->at && ability->area))
        text_append(text, " · ", reach == REACH_ALLIES ? "every ally" : "every enemy");
    if (test)
        append_part(text, ability->attack ? attack_words(test, scope) : save_words(test, scope));
    append_part(text, effect_words(ability_effect(ability), scope, " · "));

    const Effect *otherwise = ability_otherwise(ability);
    g_autofree char *spared =
        otherwise->half ? g_strdup("half") : effect_words(otherwise, scope, " and ");
    if (*spared)
        text_append(text, " · ", "%s on a %s", spared, ability->attack ? "miss" : "save");
    g_autofree char *gives = gives_words(&ability->gives, scope);
    if (*gives)
        text_append(text, " · ", "%s%s", bearer_of(ability), gives);
    append_part(text, raises_words(ability->raises));
    append_uses(text, scope->who, ability);
    return g_string_free(text, FALSE);
}

char *ability_caution(const Reading *reading)
{
    const Scope *scope = &reading->scope;
    const Test *test = scope->ability->attack ? ability_compiled_test(scope->ability) : NULL;
    if (!test || test->left->dice > 0)
        return NULL;
    g_autofree char *idle = idle_traits(test->left, scope);
    return idle ? g_strdup_printf("Can't hit at intensity 0: raise %s", idle) : NULL;
}

char *condition_words(const Table *table, const Character *who, const Condition *condition)
{
    const NamedCondition *meaning = condition_meaning(table, condition);
    if (!meaning)
        return g_strdup("");
    Reading reading;
    reading_on(&reading, table, who);
    reading.scope.condition = condition;
    GString *text = g_string_new("");
    append_part(text, gives_words(&meaning->gives, &reading.scope));
    g_autofree char *does =
        effect_words(effect_or_nothing(meaning->effect), &reading.scope, " and ");
    if (*does && !condition->drain)
        text_append(text, " · ", "%s each tick", does);
    if (meaning->test) {
        g_autofree char *roll = amount_words(meaning->test->left, &reading.scope);
        g_autofree char *needed = amount_words(meaning->test->right, &reading.scope);
        text_append(text, " · ", "ends when %s reaches %s", roll, needed);
    }
    EACH (const Ability, ability, meaning->triggers) {
        if (meaning->text)
            break;
        reading_of_ability(&reading, table, who, ability, NULL);
        append_part(text, ability_words(&reading));
    }
    if (meaning->text && text->len == 0)
        g_string_append(text, meaning->text);
    return g_string_free(text, FALSE);
}

char *terrain_words(const Table *table, const Terrain *terrain)
{
    static const char *const BLOCKING[] = {[BLOCKS_NOTHING] = "",
                                           [BLOCKS_STEPS] = "blocks steps",
                                           [BLOCKS_SIGHT] = "blocks sight",
                                           [BLOCKS_BOTH] = ""};
    g_autoptr(Character) nobody = character_new("");
    g_autoptr(Record) ability = &terrain_ability_new(terrain)->record;
    Reading reading;
    reading_of_ability(&reading, table, nobody, (const Ability *)ability, NULL);
    GString *text = g_string_new(BLOCKING[terrain->blocks]);
    if (terrain->cost > 1)
        text_append(text, " · ", "%lld steps", terrain->cost);
    append_part(text, ability_words(&reading));
    append_part(text, gives_words(&terrain->gives, &reading.scope));
    if (terrain->text && text->len == 0)
        g_string_append(text, terrain->text);
    return g_string_free(text, FALSE);
}
