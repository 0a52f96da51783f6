#include "game/acts/soundness.h"

#include "game/acts/clause_reader.h"

#include "base/limits.h"
#include "game/acts/reading.h"

static bool kind_is_known(const World *world, const char *kind, GError **error)
{
    if (names_hold(world->rules.damage_kinds, kind))
        return true;
    g_autofree char *hint = names_hint(world->rules.damage_kinds, kind);
    g_autofree char *shown = text_excerpt(kind);
    return fail(error, "\"%s\" is not among the setting damage_kinds%s", shown, hint);
}

/* An item may change hands, so it asks nothing of whoever holds it now. */
static bool is_of_an_item(const Scope *scope)
{
    return scope->ability && ability_is_item(scope->ability);
}

/* An avatar that has been made anew may have lost a trait, and must still load. */
static bool names_are_known(const Scope *scope, const Expression *amount, GError **error)
{
    return !scope->who || is_of_an_item(scope) || scope->who->spawned ||
           scope->who->advocate.lives > 1 || scope_check(scope, amount, error);
}

static bool clause_is_sound(const World *world, const Scope *scope, const Clause *clause,
                            GError **error)
{
    const Character *who = scope->who;
    if (clause->verb == VERB_OTHER && expression_lone_name(clause->amount) &&
        !names_are_known(scope, clause->amount, NULL))
        return fail(error, "In \"%s %s\": " NEEDS_A_VERB, clause->name,
                    expression_lone_name(clause->amount)->name);
    if (!names_are_known(scope, clause->amount, error) ||
        !names_are_known(scope, clause->level, error) ||
        (clause->verb == VERB_DEAL && clause->name && !kind_is_known(world, clause->name, error)))
        return false;
    if (clause->verb == VERB_SUMMON && !scope->ability)
        return fail(error, "A condition can summon only through one of its triggers");
    if (clause->verb != VERB_USE || is_of_an_item(scope))
        return true;
    if (!who)
        return fail(error, "A condition can't use an ability");
    return character_ability(who, clause->name) ||
           fail(error, "%s has no ability called %s", who->name, clause->name);
}

/* A text can pass its field's check, which takes it for a Manifestation's, and still not compile.
 */
static bool clauses_are_sound(const World *world, const Scope *scope, const char *text,
                              const Effect *effect, GError **error)
{
    if (text && effect == effect_or_nothing(NULL)) {
        EFFECT_COMPILER.compile(text, error);
        return false;
    }
    EACH (const Clause, clause, effect->clauses)
        if (!clause_is_sound(world, scope, clause_as_meant(clause, scope, world, &(Clause){0}),
                             error))
            return false;
    return true;
}

/* A condition needs no definition, so only a slip of the fingers from a kind is refused. */
static bool could_be_condition(const World *world, const char *name)
{
    return !g_ascii_islower(*name) || list_find(world->conditions, name) ||
           !names_nearest(world->rules.damage_kinds, name);
}

static bool modifiers_are_sound(const World *world, Scope scope, const Gives *gives, GError **error)
{

    if (edge_named(gives->deals) || edge_named(gives->takes))
        return fail(error, "Only attacks, saves and attacked take advantage or disadvantage");
    for (Adds which = ADDS_DEALS; which < ADDS_KINDS; which++)
        if (gives->addends[which] && !names_are_known(&scope, gives->addends[which]->amount, error))
            return false;
    const GPtrArray *const lists[] = {gives->resists, gives->vulnerable, gives->immune};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        EACH (const char, kind, lists[i])
            if (!(lists[i] == gives->immune && could_be_condition(world, kind)) &&
                !kind_is_known(world, kind, error))
                return false;
    return true;
}

static bool has_no_charm(const Gives *gives, GError **error)
{
    return !gives->charmed ||
           fail(error, "Only a condition charms: define one that does, and inflict it");
}

static bool trigger_is_sound(const World *world, const Character *who, const Ability *ability,
                             GError **error)
{
    const Trigger *trigger = ability->compiled.when;
    if (!trigger)
        return !ability->asks || fail(error, "asks needs a when, to say what it is offered at");
    if (trigger->kind == WHEN_HURT && trigger->name)
        return kind_is_known(world, trigger->name, error);
    if ((trigger->kind != WHEN_FILLS && trigger->kind != WHEN_EMPTIES) || !who ||
        ability_is_item(ability) || character_stat(who, trigger->name))
        return true;
    g_autoptr(GPtrArray) names = list_names(who->stats);
    g_autofree char *hint = names_hint(names, trigger->name);
    return fail(error, "%s has no stat called %s%s", who->name, trigger->name, hint);
}

bool gives_is_sound(const World *world, const Character *who, const Gives *gives, GError **error)
{
    return has_no_charm(gives, error) &&
           modifiers_are_sound(world, scope_on(NULL, who), gives, error);
}

static bool test_is_sound(Scope scope, const Ability *ability, GError **error)
{
    const Test *test = ability_compiled_test(ability);
    scope.has_attack = false;
    if (ability->attack && ability->save)
        return fail(error, "It takes an attack or a save, but not both");
    if (!test)
        return !ability_test(ability) || test_check(ability_test(ability), error);
    return names_are_known(&scope, ability->attack ? test->left : test->right, error);
}

bool ability_is_sound(const World *world, const Character *who, const Ability *ability,
                      const char **key, GError **error)
{
    Scope scope = scope_of_ability(who, ability);
    *key = "when";
    if (!trigger_is_sound(world, who, ability, error))
        return false;
    *key = ability->save ? "save" : "attack";
    if (!test_is_sound(scope, ability, error))
        return false;
    Scope before_any_roll = scope;
    before_any_roll.has_attack = before_any_roll.has_power = false;
    *key = "range";
    if (!names_are_known(&before_any_roll, ability->compiled.range, error))
        return false;
    *key = "area";
    if (ability->compiled.area &&
        !names_are_known(&before_any_roll, ability->compiled.area->size, error))
        return false;
    *key = "does";
    if (!clauses_are_sound(world, &scope, ability_does(ability), ability_effect(ability), error))
        return false;
    *key = "otherwise";
    if (ability->otherwise && !ability_test(ability))
        return fail(error, "Nobody is spared without an attack or a save");
    if (!clauses_are_sound(world, &scope, ability->otherwise, ability_otherwise(ability), error))
        return false;
    *key = "gives";
    if (!ability_is_channeled(ability) && ability_gives(ability))
        return fail(error,
                    "Only a channel gives modifiers; an Instant can inflict a condition that does");
    scope.has_attack = scope.has_power = false;
    return has_no_charm(&ability->gives, error) &&
           modifiers_are_sound(world, scope, &ability->gives, error);
}

static bool needs_no_user(const Scope *scope, const Clause *clause, GError **error)
{
    const bool of_user = (clause->to_self && clause->verb != VERB_SAY) ||
                         clause->verb == VERB_USE || clause->anchor.kind == ANCHOR_USER;
    if (of_user)
        return fail(error,
                    "It has no user, so no clause may summon, use, go to self or wait for my turn");
    if (clause->verb == VERB_OTHER && expression_lone_name(clause->amount))
        return fail(error, "In \"%s %s\": " NEEDS_A_VERB, clause->name,
                    expression_lone_name(clause->amount)->name);
    return (scope_check(scope, clause->amount, NULL) && scope_check(scope, clause->level, NULL)) ||
           fail(error, "It has no user, so its amounts take only numbers and dice");
}

bool userless_is_sound(const World *world, const Ability *ability, const char **key, GError **error)
{
    const Scope scope = scope_of_ability(NULL, ability);
    g_autoptr(GPtrArray) clauses = ability_clauses(ability);
    *key = "does";
    EACH (const Clause, clause, clauses)
        if (!needs_no_user(&scope, clause_as_meant(clause, &scope, world, &(Clause){0}), error))
            return false;
    *key = "save";
    if (ability->compiled.save && !scope_check(&scope, ability->compiled.save->right, NULL))
        return fail(error, "It has no user, so what a save must meet takes only numbers and dice");
    return ability_is_sound(world, NULL, ability, key, error);
}

static bool condition_trigger_is_sound(const World *world, const Ability *ability, GError **error)
{
    const Trigger *trigger = ability->compiled.when;
    if (!trigger)
        return fail(error, "It needs a when");
    if (ability->asks || ability->instant->len + ability->channel->len > 0)
        return fail(error, "A condition's trigger has no price, and never asks");

    return ability_is_sound(world, NULL, ability, &(const char *){NULL}, error);
}

bool named_condition_is_sound(const World *world, const NamedCondition *condition, const char **key,
                              GError **error)
{
    Scope scope = scope_on(NULL, NULL);
    *key = "does";
    if (!clauses_are_sound(world, &scope, condition->does, effect_or_nothing(condition->effect),
                           error))
        return false;
    *key = "triggers";
    EACH (const Ability, ability, condition->triggers) {
        if (condition_trigger_is_sound(world, ability, error))
            continue;
        g_prefix_error(error, "%s: ", ability->name);
        return false;
    }
    *key = "gives";
    return modifiers_are_sound(world, scope, &condition->gives, error);
}

/* `uses` has, for each ability, 1 more than it sets off; or 0 while that is being counted. */
static bool count_uses(const Character *who, const Ability *ability, GHashTable *uses, int depth,
                       GError **error)
{
    gpointer counted = NULL;
    if (g_hash_table_lookup_extended(uses, ability, NULL, &counted))
        return counted || fail(error, "%s ends up using itself, which is a loop", ability->name);
    g_hash_table_insert(uses, GSIZE_TO_POINTER(ability), NULL);
    int count = 0;
    g_autoptr(GPtrArray) clauses = ability_clauses(ability);
    EACH (const Clause, clause, clauses) {
        const Ability *next =
            clause->verb == VERB_USE ? character_ability(who, clause->name) : NULL;
        if (next && depth < LIMIT_USES && !count_uses(who, next, uses, depth + 1, error))
            return false;
        count += next ? MAX(1, GPOINTER_TO_INT(g_hash_table_lookup(uses, next))) : 0;
        if (count + depth > LIMIT_USES)
            return fail(error,
                        "The limit is %d uses set off by one act, counting those that they set off",
                        LIMIT_USES);
    }
    g_hash_table_insert(uses, GSIZE_TO_POINTER(ability), GINT_TO_POINTER(count + 1));
    return true;
}

const Ability *chains_fault(const Character *who, GError **error)
{
    g_autoptr(GPtrArray) abilities = character_abilities(who);
    g_autoptr(GHashTable) uses = g_hash_table_new(NULL, NULL);
    EACH (const Ability, ability, abilities)
        if (!count_uses(who, ability, uses, 0, error))
            return ability;
    return NULL;
}
