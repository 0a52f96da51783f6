/* How soon a move reaches every web page, on loopback, and what the page weighs. */
#include "base/platform/platform.h"
#include "tests/bench/bench.h"
#include "tests/support/http.h"

#include <glib/gstdio.h>
#include <stdio.h>

enum { MOVES = 100, IDLE_SECONDS = 20 };

static Http *open_page(Seat *seat, int hero)
{
    g_autofree char *invite = g_strdup_printf("invite \"Hero %d\"", hero);
    g_autoptr(Reply) reply = seat_run(seat, invite, 0);
    seat_refresh(seat);
    Http *page =
        http_ask(seat_view(seat)->hosting.site,
                 json_string_value(json_object_get(reply->result, "token")), "/api/events", NULL);
    require(http_await(page, "}\n\n"), "a page's first event");
    return page;
}

static void measure(int pages, int heroes, Bound bound, double goal)
{
    g_autofree char *path = g_strdup_printf("pages-%d-%d.tick", pages, heroes);
    g_autoptr(Seat) seat = party_table(path, STORE_CREATE, heroes, 6);
    g_autoptr(Terminal) host = start_until(
        ARGUMENTS("tabletick", "host", path, "--port", "0", "--web-port", "0"), 160, 24, "Ctrl-C");
    g_autoptr(GPtrArray) open = g_ptr_array_new_with_free_func((GDestroyNotify)http_free);
    for (int page = 0; page < pages; page++)
        g_ptr_array_add(open, open_page(seat, 1 + page % heroes));

    double times[MOVES];
    for (int move = 0; move < MOVES; move++) {
        g_usleep(G_USEC_PER_SEC / 10);
        EACH (Http, page, open)
            g_string_truncate(page->received, 0);
        const double begun = milliseconds();
        command(seat, "hit \"Hero 1\" 1");
        EACH (Http, page, open)
            require(http_await(page, "}\n\n"), "a move on a page");
        times[move] = milliseconds() - begun;
    }
    printf("%d pages, of %d heroes\n", pages, heroes);
    report("  a move reaches all, median", percentile(times, MOVES, 0.5), "ms", NO_GOAL, 0);
    report("  95th percentile", percentile(times, MOVES, 0.95), "ms", bound, goal);
    if (bound == NO_GOAL)
        return;
    const double used = process_figure(host->process, "schedstat", "");
    g_usleep(1UL * IDLE_SECONDS * G_USEC_PER_SEC);
    report("  idle CPU of the host",
           (process_figure(host->process, "schedstat", "") - used) / 1e6 / IDLE_SECONDS, "ms/s",
           NO_GOAL, 0);
}

static double page_kilobytes(void)
{
    g_autofree char *path = platform_data_path("web");
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    double bytes = 0;
    for (const char *name = NULL; (name = g_dir_read_name(folder));) {
        g_autofree char *file = g_build_filename(path, name, NULL);
        GStatBuf facts;
        if (!g_str_has_suffix(name, ".ts") && g_stat(file, &facts) == 0)
            bytes += (double)facts.st_size;
    }
    return bytes / 1000;
}

void bench_pages(void)
{
    measure(8, 8, AT_MOST, 16);
    measure(64, 8, AT_MOST, 50);
    measure(64, 64, NO_GOAL, 0);
    report("The whole page, uncompressed", page_kilobytes(), "kB", AT_MOST, 100);
}
