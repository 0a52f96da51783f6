#include "game/acts/readiness.h"

#include "game/acts/reading.h"

static bool harms(const Table *table, const Clause *clause)
{
    const NamedCondition *condition =
        clause->verb == VERB_INFLICT ? FIND(NamedCondition, table->world->conditions, clause->name)
                                     : NULL;
    EACH (const Clause, each_tick, effect_or_nothing(condition ? condition->effect : NULL)->clauses)
        if (each_tick->verb == VERB_DEAL || each_tick->verb == VERB_DRAIN)
            return !clause->to_self;
    const bool wounds =
        clause->verb == VERB_DEAL || clause->verb == VERB_KILL ||
        (clause->verb == VERB_DRAIN && clause->symbol == *table_rules(table)->health_symbol);
    return clause->verb == VERB_SUMMON || (wounds && !clause->to_self);
}

bool character_has_attack(const Table *table, const Character *who)
{
    g_autoptr(GPtrArray) abilities = character_usables(who);
    EACH (const Ability, ability, abilities) {
        g_autoptr(GPtrArray) clauses = ability_clauses(ability);
        EACH (const Clause, clause, clauses)
            if (harms(table, clause))
                return true;
    }
    return false;
}

static const Term *first_name(const Term *term)
{
    if (!term || term->name)
        return term;
    const Term *left = first_name(term->left);
    return left ? left : first_name(term->right);
}

static const char *lacked_against(const Character *who, const Character *attacker,
                                  const GPtrArray *abilities)
{
    EACH (const Ability, ability, abilities) {
        const Test *test = ability->attack ? ability_compiled_test(ability) : NULL;
        const Term *name = test ? first_name(test->right->term) : NULL;
        const Scope scope = scope_moved(scope_of_ability(attacker, ability), who);
        if (name && !scope_knows(&scope, name, &(Trait *){NULL}))
            return name->name;
    }
    return NULL;
}

const char *defence_lacked(const Character *who, const Character *attacker)
{
    g_autoptr(GPtrArray) abilities = character_usables(attacker);
    return lacked_against(who, attacker, abilities);
}

const char *defence_lacked_at(const Table *table, const Character *who)
{
    const char *lacked = lacked_against(who, who, table->world->base.abilities);
    lacked = lacked ? lacked : lacked_against(who, who, table->world->library.tatha.abilities);
    EACH (const Character, other, table->characters)
        lacked = lacked ? lacked : defence_lacked(who, other);
    return lacked;
}

void tell_unreadiness(Scene *scene, const Character *who)
{
    const Table *table = scene->table;
    const char *lacked = health_of(table, who) ? defence_lacked_at(table, who) : NULL;
    if (!character_has_attack(table, who))
        tell(scene, who, EVENT_NO_ATTACK);
    if (lacked)
        tell(scene, who, EVENT_NO_DEFENCE, .thing = lacked);
}
