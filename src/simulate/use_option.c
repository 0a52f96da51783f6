#include "simulate/use_option.h"

#include "base/limits.h"
#include "base/name.h"
#include "game/acts/reading.h"
#include "game/acts/uses.h"
#include "game/ground/survey.h"
#include "game/tatha/channels.h"
#include "game/tatha/groups.h"

enum { RANKS_BELOW = 2, RANKS_ABOVE = 3, RANKS_ABOVE_TOGETHER = 8 };

static void use_option_free(UseOption *option)
{
    g_ptr_array_unref(option->chain);
    g_ptr_array_unref(option->steps);
    g_array_unref(option->pushes);
    g_ptr_array_unref(option->channels);
    g_array_unref(option->expected);
    g_free(option->takes);
    g_free(option->ties_up);
    g_free(option->summons);
    g_free(option);
}

Act use_option_act(const UseOption *option, Whole who, const GArray *targets)
{
    return (Act){.kind = option->source ? ACT_POWER : ACT_USE,
                 .who = who,
                 .name = option->ability->name,
                 .source = option->source,
                 .rank = option->rank,
                 .steps = option->steps,
                 .pushes = option->pushes,
                 .others = targets};
}

/* One ability, as its options are listed. */
typedef struct {
    GPtrArray *options;
    const Table *table;
    const Character *who;
    const Ability *ability;
    const GPtrArray *traits;
    bool on_map;
} Listing;

/* How hard the traits are pushed: to an intensity, or to a share of their most if that is higher.
 */
typedef struct {
    Whole intensity, percent;
} Level;

/* What is bought. Either Tally may be NULL. */
typedef struct {
    Whole rank;
    const Tally *variable, *restriction;
    bool together;
} Purchase;

static const Terrain *hazard_laid_by(const World *world, const Ability *ability)
{
    EACH (const Clause, clause, ability_effect(ability)->clauses) {
        const Terrain *laid = clause->verb == VERB_LAY ? terrain_named(world, clause->name) : NULL;
        if (laid && laid->does)
            return laid;
    }
    return NULL;
}

/* It only inflicts a condition that another of its user's abilities needs, so it is no attack. */
static bool only_readies(const Character *who, const Ability *ability)
{
    const GPtrArray *clauses = ability_effect(ability)->clauses;
    const Clause *clause = clauses->len == 1 ? clauses->pdata[0] : NULL;
    if (!clause || clause->verb != VERB_INFLICT || ability_test(ability) ||
        ability_reach(ability) == REACH_ENEMIES)
        return false;
    g_autoptr(GPtrArray) abilities = character_usables(who);
    EACH (const Ability, other, abilities)
        if (other->needs && name_equal(other->needs, clause->name))
            return true;
    return false;
}

static Occasion occasion_of(const Ability *ability, bool together)
{
    if (together || ability->when)
        return together ? OCCASION_TOGETHER : OCCASION_REACTION;
    return ability_spends_turn(ability) ? OCCASION_TURN : OCCASION_FREE;
}

static UseOption *use_option_new(const Listing *listing, Purchase purchase)
{
    const Character *who = listing->who;
    const Ability *ability = listing->ability;
    const Manifestation *source = ability_source(who, ability);
    UseOption *option = g_new(UseOption, 1);
    *option = (UseOption){
        .ability = ability,
        .source = source ? source->name : NULL,
        .chain = ability_chain(who, ability),
        .occasion = occasion_of(ability, purchase.together),
        .rank = purchase.rank,
        .steps = list_new(),
        .pushes = g_array_new(FALSE, FALSE, sizeof(Push)),
        .helps = ability_helps(listing->table, who, ability) || only_readies(who, ability),
        .preferred = names_hold(who->sheet->tactics.prefers, ability->name),
        .on_self = ability_reach(ability) == REACH_SELF || ability_effect(ability)->needs_no_target,
        .lays = hazard_laid_by(listing->table->world, ability),
        .takes = g_new0(Whole, who->stats->len),
        .ties_up = g_new0(Whole, who->stats->len),
        .channels = texts_new(),
        .expected = g_array_new(FALSE, TRUE, sizeof(Expectation))};
    g_array_set_clear_func(option->expected, (GDestroyNotify)expectation_clear);
    const Tally *const bought[] = {purchase.variable, purchase.restriction};
    for (size_t i = 0; i < G_N_ELEMENTS(bought); i++)
        if (bought[i])
            APPEND(Tally, option->steps, &STEP_SCHEMA, bought[i]->name)->value = bought[i]->value;
    return option;
}

static void add_option(const Listing *listing, Purchase purchase, Level level)
{
    UseOption *option = use_option_new(listing, purchase);
    EACH (const Trait, trait, listing->traits) {
        const Whole wanted = MAX(level.intensity, trait->max_intensity * level.percent / 100);
        const Push push = {trait->name, effort_plain(MIN(wanted, trait->max_intensity))};
        g_array_append_val(option->pushes, push);
    }
    const Act act = use_option_act(option, 0, NULL);
    Ranking ranking;
    if (!ability_ranking(listing->ability, &act, listing->ability->rank, &ranking, NULL)) {
        use_option_free(option);
        return;
    }
    option->cost = ranking.cost;
    g_ptr_array_add(listing->options, option);
}

static void add_at_each_level(const Listing *listing, Purchase purchase)
{
    static const Level LEVELS[] = {{STEADY_INTENSITY, 0},
                                   {8, 0},
                                   {12, 0},
                                   {MOST_ENDURED, 0},
                                   {MOST_ENDURED, 75},
                                   {MOST_ENDURED, 90},
                                   {MOST_ENDURED, 100}};
    for (size_t i = 0; i < (listing->traits->len ? G_N_ELEMENTS(LEVELS) : 1); i++)
        add_option(listing, purchase, LEVELS[i]);
}

static bool reads_name(const Term *term, const char *name)
{
    return term &&
           ((term->name && name_equal(term->name, name)) || reads_name(term->count_of, name) ||
            reads_name(term->left, name) || reads_name(term->right, name));
}

/* One that no rule reads is paid for in the story, which a simulation can't do. One that only
 * shortens the range would cost nothing where there is no map. */
static bool restriction_bites(const Ability *ability, const char *name, bool on_map)
{
    const Test *test = ability_compiled_test(ability);
    const Expression *range = on_map ? ability->compiled.range : NULL;
    const AreaForm *area = on_map ? ability->compiled.area : NULL;
    EACH (const Clause, clause, ability_effect(ability)->clauses)
        if (clause->amount && reads_name(clause->amount->term, name))
            return true;
    return (test && (reads_name(test->left->term, name) || reads_name(test->right->term, name))) ||
           (range && reads_name(range->term, name)) || (area && reads_name(area->size->term, name));
}

/* With each number of steps of each Variable. `restriction` may be NULL. */
static void add_variables(const Listing *listing, Whole highest, const Tally *restriction)
{
    EACH (const Tally, variable, listing->ability->variables)
        for (Whole steps = 1; steps <= MIN(variable->value, highest - 1); steps++) {
            const Tally bought = {.name = variable->name, .value = steps};
            add_at_each_level(listing, (Purchase){.variable = &bought, .restriction = restriction});
        }
}

/* A free ability stays at its own rank, as nothing would hold it back. */
static void add_alone(const Listing *listing)
{
    const Ability *ability = listing->ability;
    const Whole highest = MIN(ability->rank + RANKS_ABOVE, LIMIT_RANK);
    add_at_each_level(listing, (Purchase){0});
    if (ability_unit(ability) == 0 || ability_is_channeled(ability))
        return;
    for (Whole rank = MAX(1, ability->rank - RANKS_BELOW); rank <= highest; rank++)
        if (rank != ability->rank)
            add_at_each_level(listing, (Purchase){.rank = rank});
    add_variables(listing, highest, NULL);
    EACH (const Tally, restriction, ability->restrictions) {
        if (!restriction_bites(ability, restriction->name, listing->on_map))
            continue;
        const Tally taken = {.name = restriction->name,
                             .value = MIN(restriction->value, RANKS_ABOVE)};
        for (Whole rank = MAX(ability->rank, 2); rank <= highest; rank++)
            add_at_each_level(listing, (Purchase){.rank = rank, .restriction = &taken});
        add_variables(listing, highest, &taken);
    }
}

static void add_together(const Listing *listing, const GPtrArray *everyone)
{
    const Ability *ability = listing->ability;
    if (ability != FIND(Ability, listing->who->sheet->abilities, ability->name) || ability->when ||
        ability_unit(ability) == 0 || ability_is_channeled(ability) || listing->traits->len > 0)
        return;
    g_autoptr(Group) group = group_new();
    EACH (const Character, other, everyone) {
        const Ability *theirs = FIND(Ability, other->sheet->abilities, ability->name);
        if (theirs && other->side == listing->who->side && ability_costs_match(ability, theirs))
            group_add(group, other, theirs->rank);
    }
    const CollaborationRule rule = table_rules(listing->table)->collaboration;
    if (group->members->len < 2)
        return;
    collaboration_choose_best(group->members, rule);
    const Whole most =
        MIN(collaboration_output(group->members, rule).rank, ability->rank + RANKS_ABOVE_TOGETHER);
    for (Whole rank = ability->rank; rank <= MAX(most, ability->rank); rank++)
        add_option(listing, (Purchase){.rank = rank, .together = true}, (Level){0});
}

GPtrArray *use_options_of(const Table *table, const Character *who, const GPtrArray *everyone,
                          bool on_map)
{
    GPtrArray *options = g_ptr_array_new_with_free_func((GDestroyNotify)use_option_free);
    g_autoptr(GPtrArray) abilities = character_usables(who);
    EACH (const Ability, ability, abilities) {
        if ((ability->when && !ability->asks) ||
            names_hold(who->sheet->tactics.avoids, ability->name))
            continue;
        g_autoptr(GPtrArray) traits = ability_chain_traits(who, ability);
        const Listing listing = {options, table, who, ability, traits, on_map};
        add_alone(&listing);
        if (who->sheet->tactics.collaborates != COLLABORATES_NEVER)
            add_together(&listing, everyone);
    }
    return options;
}
