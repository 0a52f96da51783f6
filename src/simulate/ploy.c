#include "simulate/ploy.h"

#include "base/limits.h"
#include "game/acts/reading.h"
#include "game/tatha/channels.h"

enum { RANKS_BELOW = 2, RANKS_ABOVE = 3 };

static void ploy_free(Ploy *ploy)
{
    g_ptr_array_unref(ploy->steps);
    g_array_unref(ploy->pushes);
    g_ptr_array_unref(ploy->channels);
    g_free(ploy->spends);
    g_free(ploy->inflicts);
    g_free(ploy->promises);
    g_free(ploy);
}

Act ploy_act(const Ploy *ploy, Whole who, const GArray *targets)
{
    return (Act){.kind = ploy->source ? ACT_POWER : ACT_USE,
                 .who = who,
                 .name = ploy->ability->name,
                 .source = ploy->source,
                 .rank = ploy->rank,
                 .steps = ploy->steps,
                 .pushes = ploy->pushes,
                 .others = targets};
}

bool promise_is_empty(const Promise *promise)
{
    return promise->harm <= 0 && promise->healing <= 0 && promise->lasting <= 0 &&
           promise->sway <= 0;
}

/* One ability, as its ploys are listed. */
typedef struct {
    GPtrArray *ploys;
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

static void add_ploy(const Listing *listing, Whole rank, const Tally *step, Level level)
{
    const Ability *ability = listing->ability;
    const Manifestation *source = ability_source(listing->who, ability);
    Ploy *ploy = g_new(Ploy, 1);
    *ploy = (Ploy){.ability = ability,
                   .source = source ? source->name : NULL,
                   .rank = rank,
                   .steps = list_new(),
                   .pushes = g_array_new(FALSE, FALSE, sizeof(Push)),
                   .helps = listing->helps,
                   .preferred = names_hold(listing->who->tactics.prefers, ability->name),
                   .spends = g_new0(Whole, listing->who->stats->len),
                   .channels = texts_new()};
    if (step)
        APPEND(Tally, ploy->steps, &STEP_SCHEMA, step->name)->value = step->value;
    EACH (const Trait, trait, listing->traits) {
        const Whole wanted = MAX(level.intensity, trait->max_intensity * level.percent / 100);
        const Push push = {trait->name, effort_plain(MIN(wanted, trait->max_intensity))};
        g_array_append_val(ploy->pushes, push);
    }
    const Act act = ploy_act(ploy, 0, NULL);
    Ranking ranking;
    if (!ability_ranking(ability, &act, ability->rank, &ranking, NULL)) {
        ploy_free(ploy);
        return;
    }
    ploy->cost = ranking.cost;
    ploy->strained = ranking.cost > ability->rank;
    g_ptr_array_add(listing->ploys, ploy);
}

static void add_at_each_level(const Listing *listing, Whole rank, const Tally *step)
{
    static const Level LEVELS[] = {
        {STEADY_INTENSITY, 0}, {8, 0}, {12, 0}, {MOST_ENDURED, 0}, {MOST_ENDURED, 75},
        {MOST_ENDURED, 90}};
    for (size_t i = 0; i < (listing->traits->len ? G_N_ELEMENTS(LEVELS) : 1); i++)
        add_ploy(listing, rank, step, LEVELS[i]);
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

GPtrArray *ploys_of(const Table *table, const Character *who)
{
    GPtrArray *ploys = g_ptr_array_new_with_free_func((GDestroyNotify)ploy_free);
    g_autoptr(GPtrArray) abilities = character_abilities(who);
    EACH (const Ability, ability, abilities) {
        g_autoptr(GPtrArray) traits = ability_chain_traits(table, who, ability);
        if (!names_hold(who->tactics.avoids, ability->name))
            add_ability(
                &(Listing){ploys, who, ability, traits, ability_helps(table, who, ability)});
    }
    return ploys;
}
