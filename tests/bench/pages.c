/* How soon a move reaches every web page, on loopback, in how many bytes, and what the page weighs.
 */
#include "base/platform/platform.h"
#include "tests/bench/bench.h"
#include "tests/support/http.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <sys/socket.h>

#define STREAM "/api/changes"

enum { MOVES = 100, IDLE_SECONDS = 20 };

/* Reads to the end of the event that holds the text, whatever others come before it. */
static void await_event(Http *page, const char *text)
{
    require(http_await(page, text), "an event on " STREAM);
    const gssize start = strstr(page->received->str, text) - page->received->str;
    Http rest = {page->socket, g_string_new(page->received->str + start)};
    require(http_await(&rest, "\n\n"), "the end of an event");
    g_string_truncate(page->received, start);
    g_string_append(page->received, rest.received->str);
    g_string_free(rest.received, TRUE);
}

static Http *open_page(const Site *site, int hero)
{
    g_autofree char *token = site_invite(site, hero);
    Http *page = http_ask(site->address, token, STREAM, NULL);
    await_event(page, "data:");
    return page;
}

/* Lets stragglers arrive. Returns the most bytes that any page has had since the last call. */
static double most_bytes(const GPtrArray *pages)
{
    g_usleep(G_USEC_PER_SEC / 10);
    size_t most = 0;
    EACH (Http, page, pages) {
        char bytes[4096];
        size_t total = page->received->len;
        for (ssize_t count = 0;
             (count = recv(page->socket, bytes, sizeof bytes, MSG_DONTWAIT)) > 0;)
            total += count;
        g_string_truncate(page->received, 0);
        most = MAX(most, total);
    }
    return (double)most;
}

/* Returns the milliseconds until every page has it. */
static double hit(const Site *site, const GPtrArray *pages, int health_left)
{
    g_autofree char *line = g_strdup_printf("→ %d)", health_left);
    const double begun = milliseconds();
    command(site->gm, "hit \"Hero 1\" 1");
    EACH (Http, page, pages)
        await_event(page, line);
    return milliseconds() - begun;
}

static void measure(int pages, int heroes, double goal)
{
    g_autofree char *path = g_strdup_printf("pages-%d-%d.tick", pages, heroes);
    seat_close(party_table(path, STORE_CREATE, heroes, 6));
    g_autoptr(Site) site = site_open(path);
    g_autoptr(GPtrArray) open = g_ptr_array_new_with_free_func((GDestroyNotify)http_free);
    for (int page = 0; page < pages; page++)
        g_ptr_array_add(open, open_page(site, 1 + page % heroes));

    /* The first hit isn't counted, as news of the others' joining may come before it. */
    int health = HERO_HEALTH;
    hit(site, open, --health);
    most_bytes(open);
    double times[MOVES];
    double bytes[MOVES];
    for (int move = 0; move < MOVES; move++) {
        times[move] = hit(site, open, --health);
        bytes[move] = most_bytes(open);
    }
    printf("%d pages, of %d heroes\n", pages, heroes);
    report("  a move reaches all, median", percentile(times, MOVES, 0.5), "ms", NO_GOAL, 0);
    report("  95th percentile", percentile(times, MOVES, 0.95), "ms", AT_MOST, goal);
    report("  the most sent to a page, median", percentile(bytes, MOVES, 0.5) / 1000, "kB", NO_GOAL,
           0);
    report("  95th percentile", percentile(bytes, MOVES, 0.95) / 1000, "kB", AT_MOST, 2);
    const pid_t host = site->host->process;
    const double used = process_figure(host, "schedstat", "");
    g_usleep(1UL * IDLE_SECONDS * G_USEC_PER_SEC);
    report("  idle CPU of the host",
           (process_figure(host, "schedstat", "") - used) / 1e6 / IDLE_SECONDS, "ms/s", NO_GOAL, 0);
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
    measure(8, 8, 16);
    measure(64, 8, 50);
    measure(64, 64, 160);
    report("The whole page, uncompressed", page_kilobytes(), "kB", AT_MOST, 100);
}
