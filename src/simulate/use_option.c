#include "simulate/use_option.h"

#include "base/limits.h"
#include "game/acts/reading.h"
#include "game/tatha/channels.h"

enum { RANKS_BELOW = 2, RANKS_ABOVE = 3 };

static void use_option_free(UseOption *option)
{
    g_ptr_array_unref(option->steps);
    g_array_unref(option->pushes);
    g_ptr_array_unref(option->channels);
    g_free(option->spends);
    g_free(option->inflicts);
    g_free(option->expected);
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

bool expectation_is_empty(const Expectation *expectation)
{
    return expectation->harm <= 0 && expectation->healing <= 0 && expectation->lasting <= 0 &&
           expectation->sway <= 0;
}

/* One ability, as its options are listed. */
typedef struct {
    GPtrArray *options;
    const Character *who;
    const Ability *ability;
    const GPtrArray *traits;
    bool helps;
} Listing;

/* How hard the traits are pushed: to an intensity, or to a share of their most if that is higher.
 */
typedef struct {
    Whole intensity, percent;
} Level;

static void add_option(const Listing *listing, Whole rank, const Tally *step, Level level)
{
    const Ability *ability = listing->ability;
    const Manifestation *source = ability_source(listing->who, ability);
    UseOption *option = g_new(UseOption, 1);
    *option =
        (UseOption){.ability = ability,
                    .source = source ? source->name : NULL,
                    .rank = rank,
                    .steps = list_new(),
                    .pushes = g_array_new(FALSE, FALSE, sizeof(Push)),
                    .helps = listing->helps,
                    .preferred = names_hold(listing->who->sheet->tactics.prefers, ability->name),
                    .spends = g_new0(Whole, listing->who->stats->len),
                    .channels = texts_new()};
    if (step)
        APPEND(Tally, option->steps, &STEP_SCHEMA, step->name)->value = step->value;
    EACH (const Trait, trait, listing->traits) {
        const Whole wanted = MAX(level.intensity, trait->max_intensity * level.percent / 100);
        const Push push = {trait->name, effort_plain(MIN(wanted, trait->max_intensity))};
        g_array_append_val(option->pushes, push);
    }
    const Act act = use_option_act(option, 0, NULL);
    Ranking ranking;
    if (!ability_ranking(ability, &act, ability->rank, &ranking, NULL)) {
        use_option_free(option);
        return;
    }
    option->cost = ranking.cost;
    option->strained = ranking.cost > ability->rank;
    g_ptr_array_add(listing->options, option);
}

static void add_at_each_level(const Listing *listing, Whole rank, const Tally *step)
{
    static const Level LEVELS[] = {
        {STEADY_INTENSITY, 0}, {8, 0}, {12, 0}, {MOST_ENDURED, 0}, {MOST_ENDURED, 75},
        {MOST_ENDURED, 90}};
    for (size_t i = 0; i < (listing->traits->len ? G_N_ELEMENTS(LEVELS) : 1); i++)
        add_option(listing, rank, step, LEVELS[i]);
}

/* A free ability stays at its own rank, as nothing would hold it back. */
static void add_ability(const Listing *listing)
{
    const Ability *ability = listing->ability;
    const Whole highest = MIN(ability->rank + RANKS_ABOVE, LIMIT_RANK);
    add_at_each_level(listing, 0, NULL);
    if (ability_unit(ability) == 0 || ability_is_channeled(ability))
        return;
    for (Whole rank = MAX(1, ability->rank - RANKS_BELOW); rank <= highest; rank++)
        if (rank != ability->rank)
            add_at_each_level(listing, rank, NULL);
    EACH (const Tally, variable, ability->variables)
        for (Whole steps = 1; steps <= MIN(variable->value, highest - 1); steps++)
            add_at_each_level(listing, 0, &(Tally){.name = variable->name, .value = steps});
}

GPtrArray *use_options_of(const Table *table, const Character *who)
{
    GPtrArray *options = g_ptr_array_new_with_free_func((GDestroyNotify)use_option_free);
    g_autoptr(GPtrArray) abilities = character_abilities(who);
    EACH (const Ability, ability, abilities) {
        g_autoptr(GPtrArray) traits = ability_chain_traits(who, ability);
        if (!ability->when && !names_hold(who->sheet->tactics.avoids, ability->name))
            add_ability(
                &(Listing){options, who, ability, traits, ability_helps(table, who, ability)});
    }
    return options;
}
