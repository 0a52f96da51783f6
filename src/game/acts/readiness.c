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

const char *defence_lacked(const Character *who, const Character *attacker)
{
    g_autoptr(GPtrArray) abilities = character_usables(attacker);
    EACH (const Ability, ability, abilities) {
        const Test *test = ability->attack ? ability_compiled_test(ability) : NULL;
        const Term *name = test ? first_name(test->right->term) : NULL;
        const Scope scope = scope_moved(scope_of_ability(attacker, ability), who);
        if (name && !scope_knows(&scope, name, &(Trait *){NULL}))
            return name->name;
    }
    return NULL;
}
