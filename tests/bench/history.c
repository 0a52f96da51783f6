/* What a long history costs: to open, to read the end of, and to correct. */
#include "tests/bench/bench.h"
#include "tests/support/http.h"

#include <stdio.h>

enum { RUNS = 31, HEROES = 20, SESSION_MOVES = 500, NIGHTS = 60, FEVERED = 30 };

typedef enum { YOUNG, OLD, AGES } Age;

static const char *const TABLES[AGES] = {"5000.tick", "50000.tick"};
static const double MOST_GROWTH = 1.5;

/* Every game session is as long as the others, so the last is the same work at any age. */
static void play_moves(const char *path, int moves)
{
    g_autoptr(Seat) seat = party_table(path, STORE_THROWAWAY, HEROES, 6);
    for (int move = 0; move < moves; move++) {
        if (move % SESSION_MOVES == 0)
            command(seat, "session");
        command(seat, "%s \"Hero %d\" 1", move % 2 ? "heal" : "hit", 1 + move / 2 % HEROES);
    }
}

static void opening(void)
{
    static const char *const PATHS[AGES] = {"new.tick", "100000.tick"};
    play_moves(PATHS[YOUNG], 0);
    play_moves(PATHS[OLD], 100000);
    double times[AGES][RUNS];
    for (int run = 0; run < RUNS; run++) {
        for (Age age = YOUNG; age < AGES; age++) {
            const double start = milliseconds();
            g_autoptr(Terminal) screen =
                start_until(ARGUMENTS("tabletick", PATHS[age]), 120, 40, "? help");
            times[age][run] = milliseconds() - start;
        }
    }
    const double fresh = percentile(times[YOUNG], RUNS, 0.5);
    const double old = percentile(times[OLD], RUNS, 0.5);
    report("Opening a new table", fresh, "ms", NO_GOAL, 0);
    report("  with 100,000 moves behind it", old, "ms", NO_GOAL, 0);
    report("  ratio", old / fresh, "x", AT_MOST, 1.3);
}

static void report_growth(const char *what, double young, double old, const char *unit)
{
    g_autofree char *label = g_strdup_printf("  %s at 5,000 moves", what);
    report(label, young, unit, NO_GOAL, 0);
    report("    at 50,000", old, unit, NO_GOAL, 0);
    report("    ratio", old / young, "x", AT_MOST, MOST_GROWTH);
}

static void report_times(double times[AGES][RUNS])
{
    report_growth("time", percentile(times[YOUNG], RUNS, 0.5), percentile(times[OLD], RUNS, 0.5),
                  "ms");
}

static void page_of_the_log(void)
{
    g_autoptr(Site) young = site_open(TABLES[YOUNG]);
    g_autoptr(Site) old = site_open(TABLES[OLD]);
    g_autofree char *young_token = site_invite(young, 1);
    g_autofree char *old_token = site_invite(old, 1);
    const Site *const sites[AGES] = {young, old};
    const char *const tokens[AGES] = {young_token, old_token};
    double times[AGES][RUNS];
    for (int run = 0; run < RUNS; run++) {
        for (Age age = YOUNG; age < AGES; age++) {
            const double start = milliseconds();
            g_autoptr(Http) page =
                http_ask(sites[age]->address, tokens[age], "/api/headlines", NULL);
            require(http_status(page) == 200, "a page of the log");
            times[age][run] = milliseconds() - start;
        }
    }
    puts("A page of the log");
    report_times(times);
    report_growth("the host's memory", process_megabytes(young->host->process, "VmHWM:"),
                  process_megabytes(old->host->process, "VmHWM:"), "MB");
}

static void last_session(const char *subcommand)
{
    const char *const *const lines[AGES] = {
        ARGUMENTS("tabletick", subcommand, TABLES[YOUNG], "--session", "last"),
        ARGUMENTS("tabletick", subcommand, TABLES[OLD], "--session", "last")};
    double times[AGES][RUNS];
    for (int run = 0; run < RUNS; run++)
        for (Age age = YOUNG; age < AGES; age++)
            times[age][run] = run_process(lines[age], 60).milliseconds;
    printf("%s --session last\n", subcommand);
    report_times(times);
    report_growth("instructions", count_instructions("main", lines[YOUNG]) / 1e6,
                  count_instructions("main", lines[OLD]) / 1e6, "M");
    report_growth("memory", peak_megabytes(lines[YOUNG]), peak_megabytes(lines[OLD]), "MB");
}

/* The drain rolls on every tick, and the correction plays every night again. */
static void far_correction(void)
{
    g_autoptr(Seat) seat = party_table("nights.tick", STORE_THROWAWAY, FEVERED, 0);
    command(seat, "set party stats.Health 10000000");
    command(seat, "heal party 10000000");
    command(seat, "afflict party Fever drain 1d4 Health");
    command(seat, "hit \"Hero 1\" 1");
    for (int night = 0; night < NIGHTS; night++)
        command(seat, "wait 8h");
    g_autofree char *retract = g_strdup_printf("retract %d", NIGHTS + 1);
    report("retract past sixty nights of a rolling drain",
           peak_megabytes(ARGUMENTS("tabletick", "do", "nights.tick", retract)), "MB", AT_MOST,
           512);
}

void bench_history(void)
{
    opening();
    play_moves(TABLES[YOUNG], 5000);
    play_moves(TABLES[OLD], 50000);
    last_session("recap");
    last_session("log");
    page_of_the_log();
    far_correction();
}
