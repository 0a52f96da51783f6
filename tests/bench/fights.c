/* The simulator beside a loop that is written for one fight, and beside another simulator. */
#include "base/text.h"
#include "seat/matchups.h"
#include "tests/bench/bench.h"

#include <math.h>
#include <stdio.h>

enum {
    RUNS = 7,
    FIGHTS = 10000,
    STARTER_FIGHTS = 2000,
    LOOPS = 200000,
    BRAWLERS = 4,
    FIGHTERS = 9,
    SCRIPTS = 30
};

typedef enum { LOOP, PEER, ONE_THREAD, TWO_THREADS, RACERS } Racer;

static const char *const RACER_NAMES[RACERS] = {"  a loop written for it", "  dnd-combat-simulator",
                                                "  the simulator, on one thread",
                                                "  the simulator, on two"};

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

/* These three give microseconds a fight. */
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

static double time_peer(double *chance)
{
    g_autofree char *script = g_shell_quote(SOURCE_FOLDER "/tests/bench/peer.js");
    g_autofree char *line = g_strconcat("node ", script, NULL);
    g_autofree char *output = NULL;
    int status = 0;
    require(g_spawn_command_line_sync(line, &output, NULL, &status, NULL) && status == 0, line);
    char *rest = NULL;
    const double time = g_ascii_strtod(output, &rest);
    *chance = g_ascii_strtod(rest, NULL);
    return time;
}

static double time_simulator(const Matchup *matchup, Whole fights, int threads, double *chance)
{
    const double start = milliseconds();
    g_autoptr(Forecast) forecast =
        simulate(matchup, &(Sampling){fights, USUAL_SEED, .threads = threads}, NULL);
    require(forecast, "a forecast");
    *chance = forecast_share(forecast, forecast->wins);
    return (milliseconds() - start) * 1000 / (double)fights;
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
        g_autoptr(GPtrArray) script = simulation_replay(matchup, USUAL_SEED, number, NULL);
        EACH (const char, line, script)
            acts += g_str_has_prefix(line, "use ") || g_str_has_prefix(line, "power ") ||
                    g_str_has_prefix(line, "collab ");
    }
    return (double)acts / SCRIPTS;
}

static void race(const Matchup *matchup, double medians[RACERS])
{
    double times[RACERS][RUNS];
    double chances[RACERS];
    for (int run = 0; run < RUNS; run++) {
        times[LOOP][run] = time_loop(&chances[LOOP]);
        times[PEER][run] = time_peer(&chances[PEER]);
        times[ONE_THREAD][run] = time_simulator(matchup, FIGHTS, 1, &chances[ONE_THREAD]);
        times[TWO_THREADS][run] = time_simulator(matchup, FIGHTS, 2, &chances[TWO_THREADS]);
    }
    for (Racer racer = LOOP; racer < RACERS; racer++) {
        require(fabs(chances[racer] - chances[LOOP]) < 0.015, "all to play the same fight");
        medians[racer] = percentile(times[racer], RUNS, 0.5);
        report(RACER_NAMES[racer], medians[racer], "µs", NO_GOAL, 0);
        report("    the Brawlers win", 100 * chances[racer], "%", NO_GOAL, 0);
    }
}

#define SIMULATE(fights)                                                                           \
    ARGUMENTS("tabletick", "simulate", "brawl.tick", "--threads", "1", "--fights", fights)

static void bench_brawl(void)
{
    g_autoptr(Seat) seat = empty_table("brawl.tick");
    command(seat, "load %s", SOURCE_FOLDER "/tests/data/brawl.yaml");
    command(seat, "add 4 Brawler party");
    command(seat, "add 5 Raider");
    g_autoptr(Matchup) matchup = seat_matchup(seat, &(MatchupPlan){.seed = USUAL_SEED}, NULL);
    double times[RACERS];
    puts("The brawl");
    race(matchup, times);
    const double one = times[ONE_THREAD];
    report("  one thread, times the loop's", one / times[LOOP], "x", AT_MOST, 15);
    report("  one thread, times the peer's", one / times[PEER], "x", AT_MOST, 1);
    report("  speed on two threads", one / times[TWO_THREADS], "x", AT_LEAST, 1.7);
    const double thousand =
        count_instructions("main", SIMULATE("2000")) - count_instructions("main", SIMULATE("1000"));
    report("  instructions a fight", thousand / 1e6, "k", NO_GOAL, 0);
    report("  memory for ten times the fights",
           peak_megabytes(SIMULATE("100000")) / peak_megabytes(SIMULATE("10000")), "x", AT_MOST,
           1.05);
}

static double milliseconds_to_settle(const Matchup *matchup)
{
    const double start = milliseconds();
    g_autoptr(Forecast) forecast = simulate(
        matchup, &(Sampling){FIGHTS, USUAL_SEED, .threads = 1, .until_settled = true}, NULL);
    require(forecast, "a forecast");
    return milliseconds() - start;
}

static void bench_encounter(Seat *seat, const char *name)
{
    g_autoptr(Matchup) on_map =
        seat_matchup(seat, &(MatchupPlan){ARGUMENTS(name), .seed = USUAL_SEED}, NULL);
    g_autoptr(Matchup) with_none = seat_matchup(
        seat, &(MatchupPlan){ARGUMENTS(name), .seed = USUAL_SEED, .map = "none"}, NULL);
    double chance = 0;
    const double fight = time_simulator(on_map, STARTER_FIGHTS, 1, &chance);
    const double plain_act =
        time_simulator(with_none, STARTER_FIGHTS, 1, &chance) / acts_a_fight(with_none);
    puts(name);
    report("  a fight on its map", fight, "µs", NO_GOAL, 0);
    report("  an act, beside one with no map", fight / acts_a_fight(on_map) / plain_act, "x",
           AT_MOST, 3);
    report("  speed on two threads", fight / time_simulator(on_map, STARTER_FIGHTS, 2, &chance),
           "x", AT_LEAST, 1.7);
    report("  a settled verdict", milliseconds_to_settle(on_map), "ms", NO_GOAL, 0);
}

void bench_fights(void)
{
    bench_brawl();
    g_autoptr(Seat) seat = empty_table("starter.tick");
    command(seat, "load starter");
    g_autoptr(GPtrArray) names = seat_encounter_names(seat);
    EACH (const char, name, names)
        bench_encounter(seat, name);
}
