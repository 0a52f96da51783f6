/* Finding how many of each foe make a fight as hard as the GM wants it. */
#include "base/limits.h"
#include "base/text.h"
#include "simulate/matchup.h"

#include <math.h>

enum { PROBE_FIGHTS = 1000, MOST_PASSES = 6 };

typedef struct {
    Matchup *matchup;
    Sampling sampling;
    double wanted;
    Whole *best; /* a count for each Arrival */
    double least_miss;
    GError *error;
} Sizing;

/* Returns the party's chance with the counts as they stand, and keeps them if they are the best. */
static double probe(Sizing *search)
{
    if (search->error || !matchup_check(search->matchup, NULL))
        return matchup_size(search->matchup) > LIMIT_COMBATANTS ? 0 : 1;
    g_autoptr(Forecast) forecast = simulate(search->matchup, &search->sampling, &search->error);
    if (!forecast)
        return 0;
    const double chance = forecast_share(forecast, forecast->wins);
    if (forecast->fights == search->sampling.fights &&
        fabs(chance - search->wanted) < search->least_miss) {
        search->least_miss = fabs(chance - search->wanted);
        EACH (const Arrival, arrival, search->matchup->arrivals)
            search->best[arrival_at] = arrival->count;
    }
    return chance;
}

/* Shares out `total` foes as nearly as can be in the proportions of `mix`. */
static void scale_to(const GPtrArray *arrivals, const Whole *mix, Whole total)
{
    EACH (Arrival, arrival, arrivals)
        arrival->count = 0;
    for (Whole i = 0; i < total; i++) {
        guint next = 0;
        EACH (const Arrival, arrival, arrivals)
            if (mix[arrival_at] * (2 * ((const Arrival *)arrivals->pdata[next])->count + 1) >
                mix[next] * (2 * arrival->count + 1))
                next = arrival_at;
        ((Arrival *)arrivals->pdata[next])->count++;
    }
}

/* Doubles the foes until they are too many, and then halves the gap. */
static void search_sizes(Sizing *search, const Whole *mix)
{
    Whole easier = 0;
    Whole harder = 0;
    for (Whole total = 1; harder == 0 || harder - easier > 1;
         total = harder ? (easier + harder) / 2 : total * 2) {
        scale_to(search->matchup->arrivals, mix, total);
        if (probe(search) > search->wanted && total <= LIMIT_COMBATANTS)
            easier = total;
        else
            harder = total;
    }
}

static void take_best(const Sizing *search)
{
    EACH (Arrival, arrival, search->matchup->arrivals)
        arrival->count = search->best[arrival_at];
}

/* Tries one more and one fewer of each. Returns whether that came any nearer. */
static bool search_neighbours(Sizing *search)
{
    const double miss = search->least_miss;
    EACH (Arrival, arrival, search->matchup->arrivals) {
        for (Whole step = -1; step <= 1; step += 2) {
            take_best(search);
            arrival->count += step;
            if (arrival->count >= 0)
                probe(search);
        }
    }
    return search->least_miss < miss;
}

GPtrArray *simulation_aim(Matchup *matchup, const Sampling *sampling, double chance, GError **error)
{
    g_autofree Whole *mix = g_new(Whole, matchup->arrivals->len);
    EACH (const Arrival, arrival, matchup->arrivals)
        mix[arrival_at] = arrival->count;
    g_autofree Whole *best = g_memdup2(mix, matchup->arrivals->len * sizeof *mix);
    Sizing search = {matchup, *sampling, chance, best, INFINITY, NULL};
    search.sampling.fights = MIN(sampling->fights, PROBE_FIGHTS);
    if (!matchup_check(matchup, error))
        return NULL;
    if (matchup->arrivals->len == 0)
        return fail_null(error, "No foe is left standing to have more or fewer of");
    probe(&search);
    search_sizes(&search, mix);
    for (int pass = 0;
         pass < MOST_PASSES && matchup->arrivals->len > 1 && search_neighbours(&search); pass++)
        continue;
    take_best(&search);
    if (search.error) {
        g_propagate_error(error, search.error);
        return NULL;
    }
    GPtrArray *counts = list_new();
    EACH (const Arrival, arrival, matchup->arrivals)
        OBTAIN(Tally, counts, &NUMBERING_SCHEMA, arrival->model->name)->value += arrival->count;
    return counts;
}
