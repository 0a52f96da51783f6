/* From the name that a user gives to an open table. */
#include "base/text.h"
#include "cli/cli.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>

static bool is_sheet(const char *name)
{
    const char *ending = strrchr(name, '.');
    return ending &&
           (g_ascii_strcasecmp(ending, ".yaml") == 0 || g_ascii_strcasecmp(ending, ".yml") == 0);
}

char *table_path(const char *name)
{
    if (is_sheet(name))
        return g_strdup_printf("%.*s.tick", (int)(strrchr(name, '.') - name), name);
    g_autofree char *completed = g_strconcat(name, ".tick", NULL);
    return g_strdup(!g_file_test(name, G_FILE_TEST_IS_REGULAR) &&
                            g_file_test(completed, G_FILE_TEST_EXISTS)
                        ? completed
                        : name);
}

Seat *open_table(const Invocation *invocation, const char *name, StoreMode mode)
{
    g_autofree char *path = table_path(name);
    const SeatOptions options = {.path = path,
                                 .player = invocation->options[OPTION_AS],
                                 .watcher = invocation->options[OPTION_WATCH] != NULL,
                                 .mode = invocation->options[OPTION_AS] ? STORE_EXISTING : mode,
                                 .seed = invocation->numbers[OPTION_SEED]};
    const bool existed = g_file_test(path, G_FILE_TEST_EXISTS);
    g_autoptr(GError) error = NULL;
    g_autoptr(Seat) seat = seat_open(&options, &error);
    if (!seat) {
        complain(invocation, error->message);
        return NULL;
    }
    if (is_sheet(name) && !seat_table_is_new(seat) && seat_notice_sheet(seat, name)) {
        g_autofree char *shown = text_printable(name);
        fprintf(stderr,
                "%s has been edited since it was loaded; the command load applies the changes\n",
                shown);
    }
    if (!is_sheet(name) || options.mode == STORE_EXISTING || !seat_table_is_new(seat))
        return g_steal_pointer(&seat);
    g_autofree char *load = load_command(name);
    g_autoptr(Reply) reply = seat_run(seat, load, 0);
    if (!reply->error)
        return g_steal_pointer(&seat);
    g_clear_pointer(&seat, seat_close);
    if (!existed)
        g_unlink(path);
    complain(invocation, reply->error);
    return NULL;
}
