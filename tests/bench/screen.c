/* The GM's screen beside tig and htop, at 120 by 40. */
#include "tests/bench/bench.h"

enum { WIDTH = 120, HEIGHT = 40, STARTS = 41, KEYS = 201, IDLE_SECONDS = 5 };

typedef enum { OURS, TIG, PROGRAMS } Program;

static Terminal *start(Program program)
{
    return program == OURS
               ? start_until(ARGUMENTS("tabletick", "screen.tick"), WIDTH, HEIGHT, "? help")
               : start_until(ARGUMENTS("tig"), WIDTH, HEIGHT, "commit 1 of 20");
}

static void compare(const char *what, double ours, const char *peer, double theirs,
                    const char *unit, double goal)
{
    report(what, ours, unit, NO_GOAL, 0);
    report(peer, theirs, unit, NO_GOAL, 0);
    report("  ratio", ours / theirs, "x", AT_MOST, goal);
}

static void first_frames(void)
{
    double times[PROGRAMS][STARTS];
    for (int run = 0; run < STARTS; run++) {
        for (Program program = OURS; program < PROGRAMS; program++) {
            const double begun = milliseconds();
            g_autoptr(Terminal) terminal = start(program);
            times[program][run] = milliseconds() - begun;
        }
    }
    compare("Start to first full frame", percentile(times[OURS], STARTS, 0.5), "  tig",
            percentile(times[TIG], STARTS, 0.5), "ms", 1);
}

/* From the key to the last byte of its answer, going down and up the list. */
static void navigation(Terminal *const terminals[PROGRAMS])
{
    double times[PROGRAMS][KEYS];
    for (int run = 0; run < KEYS; run++) {
        for (Program program = OURS; program < PROGRAMS; program++) {
            settle_terminal(terminals[program]);
            const double begun = milliseconds();
            terminal_type(terminals[program], run / 15 % 2 ? "k" : "j");
            times[program][run] = settle_terminal(terminals[program]) - begun;
        }
    }
    compare("A navigation key to its output", percentile(times[OURS], KEYS, 0.5), "  tig",
            percentile(times[TIG], KEYS, 0.5), "ms", 2);
}

static double resident_megabytes(const Terminal *terminal)
{
    return process_megabytes(terminal->process, "VmRSS:");
}

void bench_screen(void)
{
    seat_close(party_table("screen.tick", STORE_CREATE, 20, 6));
    run_process(ARGUMENTS("sh", "-c",
                          "git init -q && echo '*' >.git/info/exclude && "
                          "for n in $(seq 20); do git -c user.name=Bench"
                          " -c user.email=bench@example.org commit -q --allow-empty -m $n; done"),
                60);
    first_frames();
    g_autoptr(Terminal) ours = start(OURS);
    g_autoptr(Terminal) tig = start(TIG);
    navigation((Terminal *[]){ours, tig});

    g_autoptr(Terminal) htop = start_until(ARGUMENTS("htop"), WIDTH, HEIGHT, "Quit");
    const double woken = process_wakeups(ours->process);
    g_usleep(1UL * IDLE_SECONDS * G_USEC_PER_SEC);
    report("Wake-ups while paused", (process_wakeups(ours->process) - woken) / IDLE_SECONDS, "/s",
           AT_MOST, 1);
    compare("Resident memory", resident_megabytes(ours), "  htop", resident_megabytes(htop), "MB",
            2.5);
}
