/* Exact odds beside dicelab's, as whole processes taken in turn. */
#include "tests/bench/bench.h"

#include <stdio.h>

enum { RUNS = 101, DICELAB_SECONDS = 3 };

static const struct {
    const char *ours, *dicelabs;
    double goal;
} RACES[] = {
    {"100d20", "sum(100#d20)", 3},
    {"1000d6", "sum(1000#d6)", 10},
    {"20d10kh10", "sum(keep high 10 20#d10)", 100},
    {"50d20kh25", "sum(keep high 25 50#d20)", 100},
    {"100d100kh50", "sum(keep high 50 100#d100)", 1},
};

static void race(const char *expression, const char *dicelabs, double goal)
{
    double ours[RUNS];
    double theirs[RUNS];
    Cost their = {0};
    require(g_file_set_contents("roll.dice", dicelabs, -1, NULL), "roll.dice");
    for (int run = 0; run < RUNS; run++) {
        ours[run] = run_process(ARGUMENTS("tabletick", "odds", expression), 60).milliseconds;
        if (!their.stopped)
            their = run_process(ARGUMENTS("dicelab", "-c", "-f", "roll.dice"), DICELAB_SECONDS);
        theirs[run] = their.milliseconds;
    }
    const double median = percentile(ours, RUNS, 0.5);
    const double peer = percentile(theirs, RUNS, 0.5);
    puts(expression);
    report("  tabletick odds", median, "ms", NO_GOAL, 0);
    report("  its peak memory", peak_megabytes(ARGUMENTS("tabletick", "odds", expression)), "MB",
           AT_MOST, 200);
    report(their.stopped ? "  dicelab -c, stopped with no answer" : "  dicelab -c", peer, "ms",
           NO_GOAL, 0);
    report("  times as fast", peer / median, "x", AT_LEAST, goal);
}

void bench_odds(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(RACES); i++)
        race(RACES[i].ours, RACES[i].dicelabs, RACES[i].goal);
}
