/* How soon a move shows for every player, through the host and the OpenSSH client on loopback. */
#include "tests/bench/bench.h"

#include <glib/gstdio.h>
#include <stdio.h>

enum { MOVES = 100, IDLE_SECONDS = 5 };

static Terminal *log_in(Seat *seat, int hero)
{
    g_autofree char *invite = g_strdup_printf("invite \"Hero %d\"", hero);
    g_autoptr(Reply) reply = seat_run(seat, invite, 0);
    g_setenv("CODE", json_string_value(json_object_get(reply->result, "code")), TRUE);
    seat_refresh(seat);
    g_autofree char *port = g_strdup_printf("%lld", seat_view(seat)->hosting.port);
    return start_until(ARGUMENTS("ssh", "-F", "/dev/null", "-oUserKnownHostsFile=known",
                                 "-oStrictHostKeyChecking=accept-new", "-p", port, "-l",
                                 json_string_value(json_object_get(reply->result, "user")),
                                 HOST_LOOPBACK),
                       80, 24, "? help");
}

/* Milliseconds on a CPU so far, for the process and all that descend from it. */
static double family_cpu(pid_t process)
{
    double total = process_figure(process, "schedstat", "") / 1e6;
    g_autofree char *path = g_strdup_printf("/proc/%d/task/%d/children", process, process);
    g_autofree char *children = NULL;
    require(g_file_get_contents(path, &children, NULL, NULL), path);
    for (char *at = children; g_ascii_isdigit(*at); at++)
        total += family_cpu((pid_t)strtol(at, &at, 10));
    return total;
}

static void measure(int players, Bound bound)
{
    g_autofree char *path = g_strdup_printf("seats-%d.tick", players);
    g_autoptr(Seat) seat = party_table(path, STORE_CREATE, players, 6);
    g_autoptr(Terminal) host =
        start_until(ARGUMENTS("tabletick", "host", path, "--port", "0"), 120, 24, "Ctrl-C");
    g_autoptr(GPtrArray) screens = g_ptr_array_new_with_free_func((GDestroyNotify)terminal_free);
    for (int hero = 1; hero <= players; hero++)
        g_ptr_array_add(screens, log_in(seat, hero));

    double times[MOVES];
    for (int move = 0; move < MOVES; move++) {
        g_usleep(G_USEC_PER_SEC / 10);
        g_autofree char *line = g_strdup_printf("→ %d)", HERO_HEALTH - 1 - move);
        const double begun = milliseconds();
        command(seat, "hit \"Hero 1\" 1");
        EACH (Terminal, screen, screens)
            require(terminal_await(screen, line, true), "a move on a player's screen");
        times[move] = milliseconds() - begun;
    }
    printf("%d seats over ssh\n", players);
    report("  a move shows on all, median", percentile(times, MOVES, 0.5), "ms", NO_GOAL, 0);
    report("  95th percentile", percentile(times, MOVES, 0.95), "ms", bound, 16);

    g_usleep(G_USEC_PER_SEC);
    const double used = family_cpu(host->process);
    g_usleep(1UL * IDLE_SECONDS * G_USEC_PER_SEC);
    report("  idle CPU of the host and every seat",
           (family_cpu(host->process) - used) / IDLE_SECONDS, "ms/s", NO_GOAL, 0);
}

void bench_seats(void)
{
    require(g_file_set_contents_full("password", "#!/bin/sh\necho \"$CODE\"\n", -1,
                                     G_FILE_SET_CONTENTS_NONE, 0700, NULL),
            "a script to give ssh its password");
    g_setenv("SSH_ASKPASS", "./password", TRUE);
    g_setenv("SSH_ASKPASS_REQUIRE", "force", TRUE);
    measure(8, AT_MOST);
    measure(64, NO_GOAL);
}
