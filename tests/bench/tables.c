/* Saved ticks, long waits, long histories and the planner. */
#include "tests/bench/bench.h"

#include <glib/gstdio.h>
#include <string.h>

enum { RUNS = 31 };

static double time_command(Seat *seat, const char *line)
{
    const double start = milliseconds();
    command(seat, "%s", line);
    return milliseconds() - start;
}

/* Time depends on the processor's caches, and a count of instructions doesn't. */
static double instructions_of_a_tick(const char *table)
{
    g_autofree char *counts = NULL;
    run_process(ARGUMENTS("valgrind", "--tool=callgrind", "--quiet", "--callgrind-out-file=counts",
                          "--toggle-collect=seat_run", "tabletick", "do", table, "tick"),
                600);
    require(g_file_get_contents("counts", &counts, NULL, NULL) && strstr(counts, "summary: "),
            "callgrind's counts");
    return g_ascii_strtod(strstr(counts, "summary: ") + strlen("summary: "), NULL);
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
    report("  2,000 characters", large, "ms", NO_GOAL, 0);
    report("  ratio", large / small, "x", NO_GOAL, 0);
    report("  ratio of instructions",
           instructions_of_a_tick("2000.tick") / instructions_of_a_tick("200.tick"), "x", AT_MOST,
           11);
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

static void long_history(void)
{
    static const char *const TABLES[] = {"new.tick", "old.tick"};
    seat_close(party_table(TABLES[0], STORE_CREATE, 20, 6));
    Seat *seat = party_table(TABLES[1], STORE_THROWAWAY, 20, 6);
    for (int move = 0; move < 100000; move++)
        command(seat, "%s \"Hero %d\" 1", move % 2 ? "heal" : "hit", 1 + move / 2 % 20);
    seat_close(seat);
    double times[2][RUNS];
    for (int run = 0; run < 2 * RUNS; run++) {
        const double start = milliseconds();
        g_autoptr(Terminal) screen =
            start_until(ARGUMENTS("tabletick", TABLES[run % 2]), 120, 40, "? help");
        times[run % 2][run / 2] = milliseconds() - start;
    }
    const double fresh = percentile(times[0], RUNS, 0.5);
    const double old = percentile(times[1], RUNS, 0.5);
    report("Opening a new table", fresh, "ms", NO_GOAL, 0);
    report("  with 100,000 moves behind it", old, "ms", NO_GOAL, 0);
    report("  ratio", old / fresh, "x", AT_MOST, 1.3);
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
    saved_ticks();
    long_waits();
    long_history();
    live_hours();
    planner();
}
