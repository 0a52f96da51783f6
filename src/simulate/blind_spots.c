#include "simulate/blind_spots.h"

#include "game/acts/reading.h"
#include "game/acts/verbs.h"
#include "game/teams.h"

static bool plays_itself(const Repertoire *repertoire, const Ability *ability)
{
    EACH (const Ability, trigger, repertoire->abilities) {
        g_autoptr(GPtrArray) chain =
            trigger->when && !trigger->asks ? ability_chain(repertoire->model, trigger) : NULL;
        if (chain && g_ptr_array_find(chain, ability, NULL))
            return true;
    }
    return false;
}

static bool can_be_chosen(const Repertoire *repertoire, const Ability *ability)
{
    EACH (const UseOption, option, repertoire->options)
        if (g_ptr_array_find(option->chain, ability, NULL))
            return true;
    return false;
}

/* A list that borrows those of its whole chain. */
static GPtrArray *all_clauses(const Repertoire *owner, const Ability *ability)
{
    GPtrArray *clauses = g_ptr_array_new();
    g_autoptr(GPtrArray) chain = ability_chain(owner->model, ability);
    EACH (const Ability, link, chain)
        g_ptr_array_extend_and_steal(clauses, ability_clauses(link));
    return clauses;
}

static bool clause_inflicts(const World *world, const Clause *clause, const char *condition)
{
    if (clause->verb != VERB_INFLICT || !condition)
        return false;
    g_auto(GStrv) names = clause_conditions(world, clause, NULL);
    for (char **name = names; *name; name++)
        if (name_equal(*name, condition))
            return true;
    return clause->whole_name && name_equal(clause->whole_name, condition);
}

/* A trial sees one plain round, with one stack of it. */
static bool outruns_a_trial(const NamedCondition *condition)
{
    EACH (const Ability, trigger, condition->triggers)
        if (trigger->asks || trigger->compiled.when->kind > WHEN_ENEMY_TURN_ENDS)
            return true;
    return condition->stacks;
}

/* Whether what it leaves on its targets, or on its user, took hold and yet was worth nothing. */
static bool lasts_unweighed(const Cast *cast, const Repertoire *owner, const Ability *ability,
                            bool to_self)
{
    bool took_hold = false;
    EACH (const UseOption, option, owner->options) {
        if (!g_ptr_array_find(option->chain, ability, NULL))
            continue;
        EACH (const Repertoire, target, cast->repertoires) {
            if (!option_is_meant_for(option, owner, target))
                continue;
            const Expectation *expectation = use_option_expected(option, target->index);
            const Lasting *lasting =
                to_self && !option->on_self ? &expectation->on_user : &expectation->on_target;
            if (lasting_matters(lasting))
                return false;
            took_hold = took_hold || lasting->chance > 0;
        }
    }
    return took_hold;
}

static bool clause_is_weighed(const Hindsight *hindsight, const Repertoire *owner,
                              const Ability *ability, const Clause *clause)
{
    switch (clause->verb) {
    case VERB_DRAIN:
    case VERB_RESTORE:
        return name_equal(clause->name, table_rules(hindsight->table)->health);
    case VERB_INFLICT:
        EACH (const NamedCondition, condition, hindsight->table->world->conditions)
            if (outruns_a_trial(condition) &&
                clause_inflicts(hindsight->table->world, clause, condition->name))
                return false;
        return !lasts_unweighed(hindsight->cast, owner, ability, clause->to_self);
    case VERB_CURE:
    case VERB_BREAK:
    case VERB_OTHER:
        return false;
    default:
        return true;
    }
}

static bool is_misjudged(const Hindsight *hindsight, const Repertoire *owner,
                         const Ability *ability)
{
    if (names_hold(owner->model->sheet->tactics.avoids, ability->name) ||
        plays_itself(owner, ability))
        return false;
    g_autoptr(GPtrArray) clauses = all_clauses(owner, ability);
    EACH (const Clause, clause, clauses)
        if (!clause_is_weighed(hindsight, owner, ability, clause))
            return true;
    return !can_be_chosen(owner, ability);
}

/* Whether it could have lost to the usual attack even if its price had been there. */
static bool is_weaker_than_usual(const Repertoire *owner, const Ability *ability)
{
    double most = 0;
    EACH (const UseOption, option, owner->options)
        if (option->ability == ability)
            most = MAX(most, option->blow);
    return most > 0 && most < owner->threat;
}

/* Whether the clause gives what the ability waits for: a condition, an event or its price. */
static bool clause_unlocks(const World *world, const Clause *clause, const Repertoire *owner,
                           const Ability *ability)
{
    const char *awaited = ability->compiled.when ? ability->compiled.when->name : NULL;
    if (clause->verb != VERB_RESTORE && clause->verb != VERB_DRAIN)
        return clause_inflicts(world, clause, ability->needs) ||
               clause_inflicts(world, clause, awaited);
    const bool pays = clause->verb == VERB_RESTORE && (list_find(ability->instant, clause->name) ||
                                                       list_find(ability->channel, clause->name));
    return (awaited && name_equal(clause->name, awaited)) ||
           (pays && !is_weaker_than_usual(owner, ability));
}

static bool is_held_up_by(const Hindsight *hindsight, const Repertoire *helper,
                          const Repertoire *owner, const Ability *ability)
{
    EACH (const Ability, key, helper->abilities) {
        if (hindsight->used[helper->first_ability + key_at] ||
            (helper != owner && ability_reach(key) == REACH_SELF))
            continue;
        g_autoptr(GPtrArray) clauses = all_clauses(helper, key);
        EACH (const Clause, clause, clauses)
            if ((helper == owner || !clause->to_self) &&
                clause_unlocks(hindsight->table->world, clause, owner, ability) &&
                is_misjudged(hindsight, helper, key))
                return true;
    }
    return false;
}

bool is_left_out(const Hindsight *hindsight, const Repertoire *owner, const Ability *ability)
{
    if (names_hold(owner->model->sheet->tactics.avoids, ability->name))
        return false;
    EACH (const Repertoire, helper, hindsight->cast->repertoires)
        if (are_allies(helper->model, owner->model) &&
            is_held_up_by(hindsight, helper, owner, ability))
            return true;
    return is_misjudged(hindsight, owner, ability);
}
