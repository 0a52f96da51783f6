/* The simulator beside a loop that is written for one fight and nothing else. */
#include "base/text.h"
#include "seat/matchups.h"
#include "tests/bench/bench.h"

#include <math.h>
#include <stdio.h>

enum { RUNS = 7, FIGHTS = 10000, LOOPS = 200000, BRAWLERS = 4, FIGHTERS = 9, SCRIPTS = 100 };

static int die(GRand *random, int sides)
{
    return g_rand_int_range(random, 1, sides + 1);
}

static void roll_order(GRand *random, int *order)
{
    int initiative[FIGHTERS];
    for (int who = 0; who < FIGHTERS; who++) {
        initiative[who] = die(random, 20) + (who < BRAWLERS ? 2 : 1);
        int place = who;
        for (; place > 0 && initiative[order[place - 1]] < initiative[who]; place--)
            order[place] = order[place - 1];
        order[place] = who;
    }
}

/* -1 if none is standing. */
static int weakest(const int *health, int first, int end)
{
    int found = -1;
    for (int who = first; who < end; who++)
        if (health[who] > 0 && (found < 0 || health[who] < health[found]))
            found = who;
    return found;
}

/* Returns whether the Brawlers win. */
static bool brawl(GRand *random)
{
    int health[FIGHTERS] = {27, 27, 27, 27, 15, 15, 15, 15, 15};
    int order[FIGHTERS];
    roll_order(random, order);
    for (int turn = 0;; turn = (turn + 1) % FIGHTERS) {
        const bool brawler = order[turn] < BRAWLERS;
        if (health[order[turn]] <= 0)
            continue;
        const int target =
            brawler ? weakest(health, BRAWLERS, FIGHTERS) : weakest(health, 0, BRAWLERS);
        if (target < 0)
            return brawler;
        if (brawler && die(random, 20) + 4 >= 13)
            health[target] -= die(random, 8) + die(random, 8) + 2;
        else if (!brawler && die(random, 20) + 5 >= 16)
            health[target] -= die(random, 12) + 3;
    }
}

/* These two give microseconds a fight. */
static double time_loop(double *chance)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    const double start = milliseconds();
    int wins = 0;
    for (int i = 0; i < LOOPS; i++)
        wins += brawl(random);
    *chance = (double)wins / LOOPS;
    return (milliseconds() - start) * 1000 / LOOPS;
}

static double time_simulator(const Matchup *matchup, int threads, double *chance)
{
    const double start = milliseconds();
    g_autoptr(Forecast) forecast =
        simulate(matchup, &(Sampling){FIGHTS, USUAL_SEED, threads, NULL}, NULL);
    require(forecast, "a forecast");
    *chance = forecast_share(forecast, forecast->wins);
    return (milliseconds() - start) * 1000 / FIGHTS;
}

static Seat *empty_table(const char *path)
{
    Seat *seat = seat_open(&(SeatOptions){.path = path, .mode = STORE_CREATE, .seed = 1}, NULL);
    require(seat != NULL, path);
    return seat;
}

static double acts_a_fight(const Matchup *matchup)
{
    int acts = 0;
    for (int number = 1; number <= SCRIPTS; number++) {
        g_autoptr(GPtrArray) script = simulation_replay(matchup, number, 1, NULL);
        EACH (const char, line, script)
            acts += g_str_has_prefix(line, "use ") || g_str_has_prefix(line, "power ");
    }
    return (double)acts / SCRIPTS;
}

/* Returns microseconds an act. */
static double bench_brawl(void)
{
    g_autoptr(Seat) seat = empty_table("brawl.tick");
    command(seat, "load %s", SOURCE_FOLDER "/tests/data/brawl.yaml");
    command(seat, "add 4 Brawler party");
    command(seat, "add 5 Raider");
    g_autoptr(Matchup) matchup = seat_matchup(seat, &(MatchupPlan){.seed = USUAL_SEED}, NULL);
    double times[3][RUNS];
    double chances[2];
    for (int run = 0; run < RUNS; run++) {
        times[0][run] = time_loop(&chances[0]);
        times[1][run] = time_simulator(matchup, 1, &chances[1]);
        times[2][run] = time_simulator(matchup, 2, &chances[1]);
    }
    require(fabs(chances[0] - chances[1]) < 0.015, "the loop to play the same fight");
    const double loop = percentile(times[0], RUNS, 0.5);
    const double one = percentile(times[1], RUNS, 0.5);
    puts("The brawl");
    report("  a loop written for it", loop, "µs", NO_GOAL, 0);
    report("  the simulator", one, "µs", NO_GOAL, 0);
    report("  times the loop's", one / loop, "x", AT_MOST, 25);
    report("  speed on two threads", one / percentile(times[2], RUNS, 0.5), "x", AT_LEAST, 1.7);
    const Cost few = run_process(ARGUMENTS("tabletick", "simulate", "brawl.tick"), 60);
    const Cost many =
        run_process(ARGUMENTS("tabletick", "simulate", "brawl.tick", "--fights", "100000"), 600);
    report("  memory for ten times the fights", many.megabytes / few.megabytes, "x", AT_MOST, 1.05);
    return one / acts_a_fight(matchup);
}

void bench_fights(void)
{
    const double brawl_act = bench_brawl();
    g_autoptr(Seat) seat = empty_table("starter.tick");
    command(seat, "load starter");
    g_autoptr(GPtrArray) names = seat_encounter_names(seat);
    EACH (const char, name, names) {
        g_autoptr(Matchup) matchup =
            seat_matchup(seat, &(MatchupPlan){ARGUMENTS(name), .seed = USUAL_SEED}, NULL);
        double chance = 0;
        const double time = time_simulator(matchup, 1, &chance);
        puts(name);
        report("  a fight", time, "µs", NO_GOAL, 0);
        report("  an act, beside the brawl's", time / acts_a_fight(matchup) / brawl_act, "x",
               AT_MOST, 5);
    }
}
