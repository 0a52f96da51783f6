#include "game/acts/reading.h"

GPtrArray *ability_clauses(const Character *who, const Ability *ability)
{
    const Scope scope = scope_of_ability(who, ability);
    GPtrArray *clauses = scope_clauses(&scope, ability_does(ability), NULL);
    GPtrArray *more =
        effect_is_half(ability->otherwise) ? NULL : scope_clauses(&scope, ability->otherwise, NULL);
    clauses = clauses ? clauses : scope_clauses(&scope, NULL, NULL);
    if (more)
        g_ptr_array_extend_and_steal(clauses, more);
    return clauses;
}

GPtrArray *ability_chain(const Character *who, const Ability *ability)
{
    GPtrArray *chain = g_ptr_array_new();
    g_ptr_array_add(chain, GSIZE_TO_POINTER(ability));
    EACH (const Ability, link, chain) {
        g_autoptr(GPtrArray) clauses = ability_clauses(who, link);
        EACH (const Clause, clause, clauses) {
            const Ability *next =
                clause->verb == VERB_USE ? character_ability(who, clause->name) : NULL;
            if (next && !g_ptr_array_find(chain, next, NULL))
                g_ptr_array_add(chain, GSIZE_TO_POINTER(next));
        }
    }
    return chain;
}

/* It takes every name, so that one which the sheet has lost hides none that follow. */
typedef struct {
    Namer namer;
    Scope scope;
} Survey;

static bool survey_name(Namer *namer, const char *name, Whole *value, GError **error G_GNUC_UNUSED)
{
    Namer *inner = &((Survey *)namer)->scope.namer;
    inner->look_up(inner, name, value, NULL);
    return true;
}

void amount_traits(Few *traits, const Table *table, const Character *who, const char *amount)
{
    Survey survey = {{.look_up = survey_name}, scope_on(NULL, who)};
    survey.scope.traits = traits;
    if (amount)
        parsed_amount(table->parsed, amount, &survey.namer, NULL);
}

void ability_traits(Few *traits, const Table *table, const Character *who, const Ability *ability)
{
    if (who->avatar.attributes->len + who->avatar.skills->len == 0)
        return;
    Survey survey = {{.look_up = survey_name}, scope_of_ability(who, ability)};
    survey.scope.traits = traits;
    const Sides *sides =
        ability_test(ability) ? parsed_test(table->parsed, ability_test(ability), NULL) : NULL;
    if (sides)
        parsed_amount(table->parsed, ability->attack ? sides->left : sides->right, &survey.namer,
                      NULL);
    const char *const effects[] = {ability_does(ability),
                                   effect_is_half(ability->otherwise) ? NULL : ability->otherwise};
    for (size_t i = 0; i < G_N_ELEMENTS(effects); i++) {
        const GPtrArray *clauses = scope_kept_clauses(&survey.scope, table, effects[i], NULL);
        EACH_OF(const Clause, clause, clauses ? clauses->len : 0, clauses->pdata[clause_at])
        if (clause->amount)
            parsed_amount(table->parsed, clause->amount, &survey.namer, NULL);
    }
}

GPtrArray *ability_chain_traits(const Table *table, const Character *who, const Ability *ability)
{
    FEW_NEW(traits);
    g_autoptr(GPtrArray) chain = ability_chain(who, ability);
    EACH (const Ability, link, chain)
        ability_traits(&traits, table, who, link);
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
        g_autoptr(GPtrArray) clauses = ability_clauses(who, link);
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
                   gives->helpless + (gives->attacked == EDGE_DISADVANTAGE) -
                   (gives->attacked == EDGE_ADVANTAGE);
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
    if (ability_reach(ability) >= REACH_ALLIES)
        return ability_reach(ability) == REACH_ALLIES;
    if (ability_test(ability) || verbs & (1U << VERB_DEAL | 1U << VERB_DRAIN))
        return false;
    if (verbs & (1U << VERB_HEAL | 1U << VERB_RESTORE | 1U << VERB_TEMP | 1U << VERB_CURE))
        return true;
    Whole favour = gives_favour(&ability->gives);
    g_autoptr(GPtrArray) clauses = ability_clauses(who, ability);
    EACH (const Clause, clause, clauses) {
        const NamedCondition *meaning =
            clause->verb == VERB_INFLICT
                ? FIND(NamedCondition, table->world->conditions, clause->name)
                : NULL;
        favour += meaning ? gives_favour(&meaning->gives) : 0;
    }
    return favour > 0;
}
