#include "seat/demo.h"

#include "base/platform/platform.h"

#include <glib/gstdio.h>

static bool run_line(Seat *seat, const char *line, GError **error)
{
    g_autoptr(Reply) reply = line_is_blank(line) ? NULL : seat_run(seat, line, 0);
    return !reply || !reply->error || fail(error, "The demo can't be set up: %s", reply->error);
}

static bool play_opening(Seat *seat, GError **error)
{
    g_autofree char *path = platform_data_path("demo.moves");
    g_autofree char *moves = NULL;
    if (!path || !g_file_get_contents(path, &moves, NULL, NULL))
        return fail(error, "demo.moves is missing from this installation");
    g_auto(GStrv) lines = g_strsplit(moves, "\n", -1);
    for (char **line = lines; *line; line++)
        if (!run_line(seat, *line, error))
            return false;
    return true;
}

Seat *demo_open(Whole seed, GError **error)
{
    g_autofree char *folder = g_dir_make_tmp("tabletick-XXXXXX", error);
    if (!folder)
        return NULL;
    g_autofree char *path = g_build_filename(folder, "The Toll at Harrow Bridge.tick", NULL);
    Seat *seat =
        seat_open(&(SeatOptions){.path = path, .mode = STORE_THROWAWAY, .seed = seed}, error);
    if (seat && !play_opening(seat, error))
        g_clear_pointer(&seat, demo_close);
    if (!seat)
        g_rmdir(folder);
    return seat;
}

void demo_close(Seat *seat)
{
    g_autofree char *folder = g_path_get_dirname(seat_path(seat));
    seat_close(seat);
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; files && (name = g_dir_read_name(files));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_unlink(path);
    }
    g_rmdir(folder);
}
