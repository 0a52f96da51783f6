/* Playing one matchup many times. The same seed gives the same answer on any number of threads. */
#pragma once

#include "base/fault.h"
#include "simulate/forecast.h"

/* Who fights whom. simulate/matchup.h has its insides. */
typedef struct Matchup Matchup;
void matchup_free(Matchup *matchup);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Matchup, matchup_free)

/* Called between fights, on the caller's own thread. Returns whether to go on. */
typedef struct Onlooker Onlooker;
struct Onlooker {
    bool (*look)(Onlooker *onlooker, Whole played, Whole fights);
};

enum { USUAL_FIGHTS = 10000, USUAL_SEED = 1 };

typedef struct {
    Whole fights, seed, threads;
    Onlooker *onlooker;   /* may be NULL */
    bool until_settled;   /* it stops once more fights wouldn't change the verdict */
    GByteArray *outcomes; /* if not NULL, it gets a FightOutcome for each fight */
} Sampling;

/* Refuses to play it this often, if that is past the limit on work. */
bool simulation_fits(const Matchup *matchup, Whole fights, GError **error);
/* If the onlooker stops it, the Forecast is of the fights so far. */
Forecast *simulate(const Matchup *matchup, const Sampling *sampling, GError **error);
/* The commands that play one of those fights at the table. The first fight is number 1. */
GPtrArray *simulation_replay(const Matchup *matchup, Whole seed, Whole number, GError **error);

/* Changes how many there are of each foe, to bring the party's chance nearest to `chance`.
 * Returns the counts, as a list of Tally. */
GPtrArray *simulation_aim(Matchup *matchup, const Sampling *sampling, double chance,
                          GError **error);
