/* Saved moves, long waits and the planner. */
#include "tests/bench/bench.h"

#include <glib/gstdio.h>

enum { RUNS = 31 };

/* What instructions_of_a_move gives for a tick of 200 characters at commit 5a620f9, with gcc 12. */
static const double BASELINE_TICK_INSTRUCTIONS = 131.75e6;

static double time_command(Seat *seat, const char *line)
{
    const double start = milliseconds();
    command(seat, "%s", line);
    return milliseconds() - start;
}

/* Five moves less one, over four, so that what only the first pays for is left out. */
static double instructions_of_a_move(int heroes, const char *line)
{
    g_autofree char *path = g_strdup_printf("%d %s.tick", heroes, line);
    seat_close(party_table(path, STORE_CREATE, heroes, 6));
    const double one = count_instructions("seat_run", ARGUMENTS("tabletick", "do", path, line));
    const double five = count_instructions(
        "seat_run", ARGUMENTS("tabletick", "do", path, line, line, line, line, line));
    return (five - one) / 4;
}

static void saved_hits(void)
{
    const double few = instructions_of_a_move(20, "hit \"Hero 1\" 1");
    const double many = instructions_of_a_move(2000, "hit \"Hero 1\" 1");
    report("A saved hit, 20 characters: instructions", few / 1e6, "M", NO_GOAL, 0);
    report("  2,000 characters", many / 1e6, "M", NO_GOAL, 0);
    report("  ratio", many / few, "x", AT_MOST, 3);
}

static void saved_ticks(void)
{
    g_autoptr(Seat) few = party_table("200.tick", STORE_CREATE, 200, 6);
    g_autoptr(Seat) many = party_table("2000.tick", STORE_CREATE, 2000, 6);
    double times[2][RUNS];
    for (int run = 0; run < RUNS; run++) {
        times[0][run] = time_command(few, "tick");
        times[1][run] = time_command(many, "tick");
    }
    const double small = percentile(times[0], RUNS, 0.5);
    const double large = percentile(times[1], RUNS, 0.5);
    report("A saved tick, 200 characters", small, "ms", AT_MOST, 16);
    const double instructions = instructions_of_a_move(200, "tick");
    report("  instructions", instructions / 1e6, "M", NO_GOAL, 0);
    report("  times fewer than the baseline's", BASELINE_TICK_INSTRUCTIONS / instructions, "x",
           AT_LEAST, 3);
    report("  2,000 characters", large, "ms", NO_GOAL, 0);
    report("  ratio", large / small, "x", NO_GOAL, 0);
    report("  ratio of instructions", instructions_of_a_move(2000, "tick") / instructions, "x",
           AT_MOST, 11);
}

/* Every pool is nearly empty, and has steps of growth pending. */
static void long_waits(void)
{
    g_autoptr(Seat) seat = party_table("tired.tick", STORE_CREATE, 20, 16);
    command(seat, "tick 400");
    command(seat, "intensity party Strength 0");
    command(seat, "intensity party Agility 1");
    command(seat, "intensity party Run 3");
    static const char *const WAITS[] = {"wait 1d", "wait 3650d"};
    double times[2][RUNS];
    for (int run = 0; run < 2 * RUNS; run++) {
        times[run % 2][run / 2] =
            run_process(ARGUMENTS("tabletick", "do", "tired.tick", WAITS[run % 2]), 60)
                .milliseconds;
        command(seat, "undo");
    }
    const double day = percentile(times[0], RUNS, 0.5);
    const double decade = percentile(times[1], RUNS, 0.5);
    report("wait 1d, 20 characters", day, "ms", NO_GOAL, 0);
    report("  wait 3650d", decade, "ms", NO_GOAL, 0);
    report("  ratio", decade / day, "x", AT_MOST, 3);
}

static double file_megabytes(const char *path)
{
    GStatBuf status;
    return g_stat(path, &status) == 0 ? (double)status.st_size / 1e6 : 0;
}

/* These are the screen's own live ticks, with each deadline brought forward. */
static void live_hours(void)
{
    seat_close(party_table("live.tick", STORE_CREATE, 20, 5));
    const double before = file_megabytes("live.tick");
    g_autoptr(Seat) seat = seat_open(&(SeatOptions){.path = "live.tick", .seed = 1}, NULL);
    seat_attend(seat, true);
    command(seat, "play");
    while (seat->table->time->ticks < 4LL * HOUR_TICKS) {
        seat_begin(seat, true);
        Status status = seat->status;
        status.clock.deadline = 1;
        require(store_end(seat->store, &status, NULL) && seat_tick_live(seat, NULL), "a live tick");
    }

    g_clear_pointer(&seat, seat_close);
    report("Growth in four hours of live clock", file_megabytes("live.tick") - before, "MB",
           AT_MOST, 10);
}

static void planner(void)
{
    g_autoptr(Seat) seat = party_table("plan.tick", STORE_THROWAWAY, 200, 0);
    for (int hero = 1; hero <= 200; hero++) {
        command(seat, "set \"Hero %d\" abilities.Bolt.rank %d", hero, 1 + hero * 7 % 9);
        if (hero % 3 == 0)
            command(seat, "link \"Hero %d\" \"Hero %d\"", hero, hero - 1);
    }
    double times[RUNS];
    for (int run = 0; run < RUNS; run++)
        times[run] = time_command(seat, "plan Bolt");
    report("plan, 200 candidates with Soul Links", percentile(times, RUNS, 0.5), "ms", AT_MOST,
           100);
}

void bench_tables(void)
{
    saved_hits();
    saved_ticks();
    long_waits();
    live_hours();
    planner();
}
