#include "game/acts/reading.h"

GPtrArray *ability_clauses(const Ability *ability)
{
    GPtrArray *clauses = g_ptr_array_new();
    EACH (Clause, clause, ability_effect(ability)->clauses)
        g_ptr_array_add(clauses, clause);
    EACH (Clause, clause, ability_otherwise(ability)->clauses)
        g_ptr_array_add(clauses, clause);
    return clauses;
}

GPtrArray *ability_chain(const Character *who, const Ability *ability)
{
    GPtrArray *chain = g_ptr_array_new();
    g_ptr_array_add(chain, GSIZE_TO_POINTER(ability));
    EACH (const Ability, link, chain) {
        g_autoptr(GPtrArray) clauses = ability_clauses(link);
        EACH (const Clause, clause, clauses) {
            const Ability *next =
                clause->verb == VERB_USE ? character_ability(who, clause->name) : NULL;
            if (next && !g_ptr_array_find(chain, next, NULL))
                g_ptr_array_add(chain, GSIZE_TO_POINTER(next));
        }
    }
    return chain;
}

static void add_traits(Few *traits, const Scope *scope, const Term *term)
{
    if (!term)
        return;
    Trait *trait = NULL;
    if (term->name && scope_knows(scope, term, &trait) && trait &&
        !g_ptr_array_find(&traits->list, trait, NULL))
        few_add(traits, trait);
    add_traits(traits, scope, term->count_of);
    add_traits(traits, scope, term->left);
    add_traits(traits, scope, term->right);
}

void amount_traits(Few *traits, const Character *who, const Expression *amount)
{
    const Scope scope = scope_on(NULL, who);
    add_traits(traits, &scope, amount ? amount->term : NULL);
}

void ability_traits(Few *traits, const Character *who, const Ability *ability)
{
    if (who->avatar.attributes->len + who->avatar.skills->len == 0)
        return;
    const Scope scope = scope_of_ability(who, ability);
    const Test *test = ability_compiled_test(ability);
    if (test)
        add_traits(traits, &scope, (ability->attack ? test->left : test->right)->term);
    g_autoptr(GPtrArray) clauses = ability_clauses(ability);
    EACH (const Clause, clause, clauses) {
        add_traits(traits, &scope, clause->amount ? clause->amount->term : NULL);
        add_traits(traits, &scope, clause->level ? clause->level->term : NULL);
    }
}

GPtrArray *ability_chain_traits(const Character *who, const Ability *ability)
{
    FEW_NEW(traits);
    g_autoptr(GPtrArray) chain = ability_chain(who, ability);
    EACH (const Ability, link, chain)
        ability_traits(&traits, who, link);
    GPtrArray *list = g_ptr_array_new();
    EACH (Trait, trait, &traits.list)
        g_ptr_array_add(list, trait);
    return list;
}

/* A bit for each Verb that its chain does to a target. */
static unsigned verbs_of(const Character *who, const Ability *ability)
{
    unsigned verbs = 0;
    g_autoptr(GPtrArray) chain = ability_chain(who, ability);
    EACH (const Ability, link, chain) {
        g_autoptr(GPtrArray) clauses = ability_clauses(link);
        EACH (const Clause, clause, clauses)
            verbs |= clause->to_self ? 0 : 1U << clause->verb;
    }
    return verbs;
}

bool ability_deals_damage(const Character *who, const Ability *ability)
{
    return verbs_of(who, ability) & 1U << VERB_DEAL;
}

static bool is_minus(const char *amount)
{
    return amount && (*amount == '-' || g_str_has_prefix(amount, "0 -") ||
                      edge_named(amount) == EDGE_DISADVANTAGE);
}

Whole gives_favour(const Gives *gives)
{
    Whole favour = (gives->resists->len + gives->immune->len > 0) - (gives->vulnerable->len > 0) -
                   gives->helpless - gives->charmed + (gives->speed > 0) - (gives->speed < 0) +
                   (gives->attacked == EDGE_DISADVANTAGE) - (gives->attacked == EDGE_ADVANTAGE);
    const char *const amounts[] = {gives->deals, gives->attacks, gives->saves};
    for (size_t i = 0; i < G_N_ELEMENTS(amounts); i++)
        favour += (amounts[i] != NULL) - 2 * is_minus(amounts[i]);
    EACH (const Tally, change, gives->values)
        favour += change->value < 0 ? -1 : 1;
    return favour + 2L * is_minus(gives->takes) - (gives->takes != NULL);
}

bool ability_helps(const Table *table, const Character *who, const Ability *ability)
{
    const unsigned verbs = verbs_of(who, ability);
    if (ability_effect(ability)->needs_no_target)
        return true;
    if (ability_reach(ability) >= REACH_ALLIES)
        return ability_reach(ability) == REACH_ALLIES;
    if (ability_test(ability) ||
        verbs & (1U << VERB_DEAL | 1U << VERB_DRAIN | 1U << VERB_BREAK | 1U << VERB_KILL))
        return false;
    if (verbs & (1U << VERB_HEAL | 1U << VERB_RESTORE | 1U << VERB_TEMP | 1U << VERB_CURE))
        return true;
    Whole favour = gives_favour(&ability->gives);
    const Scope scope = scope_of_ability(who, ability);
    g_autoptr(GPtrArray) clauses = ability_clauses(ability);
    EACH (const Clause, clause, clauses) {
        const NamedCondition *meaning =
            clause->verb == VERB_INFLICT
                ? FIND(NamedCondition, table->world->conditions,
                       clause_as_meant(clause, &scope, table->world, &(Clause){0})->name)
                : NULL;
        favour += meaning ? gives_favour(&meaning->gives) : 0;
    }
    return favour > 0;
}

bool ability_announces(const Ability *ability)
{
    g_autoptr(GPtrArray) clauses = ability_clauses(ability);
    EACH (const Clause, clause, clauses)
        if (clause->verb == VERB_OTHER)
            return true;
    return false;
}
