/* The subcommands that open a screen, or serve them. */
#include "base/platform/platform.h"
#include "cli/cli.h"
#include "seat/demo.h"
#include "ui/terminal/screen.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static char *last_table_note(void)
{
    return g_build_filename(g_get_user_state_dir(), "tabletick", "last-table", NULL);
}

static char *last_table(void)
{
    g_autofree char *note = last_table_note();
    char *path = NULL;
    return g_file_get_contents(note, &path, NULL, NULL) ? path : NULL;
}

static void remember_table(const char *path)
{
    g_autofree char *last = last_table();
    g_autofree char *note = last_table_note();
    g_autofree char *folder = g_path_get_dirname(note);
    if (g_strcmp0(last, path) != 0 && g_mkdir_with_parents(folder, 0700) == 0)
        g_file_set_contents_full(note, path, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL);
}

static bool has_terminal(const Invocation *invocation)
{
    g_autoptr(GError) error = NULL;
    if (!screen_is_possible(&error))
        complain(invocation, error->message);
    return !error;
}

Exit run_demo(const Invocation *invocation)
{
    if (!has_terminal(invocation))
        return EXIT_REFUSED;
    g_autoptr(GError) error = NULL;
    Seat *seat = demo_open(invocation->numbers[OPTION_SEED], &error);
    if (!seat)
        return complain(invocation, error->message);
    screen_run(seat, "Attack: 3 shows the odds, and Enter strikes. Space runs the clock. % "
                     "simulates the fight, and H shows a QR code for a phone.");
    demo_close(seat);
    return EXIT_FINE;
}

Exit run_screen(const Invocation *invocation)
{
    g_autofree char *name = invocation->count ? g_strdup(invocation->words[0]) : last_table();
    if (!invocation->count && (!name || !g_file_test(name, G_FILE_TEST_EXISTS)))
        return run_demo(invocation);
    g_autoptr(Seat) seat =
        has_terminal(invocation) ? open_table(invocation, name, STORE_CREATE) : NULL;
    if (!seat)
        return EXIT_REFUSED;
    remember_table(seat_path(seat));
    screen_run(seat, NULL);
    return EXIT_FINE;
}

Exit run_join(const Invocation *invocation)
{
    if (!invocation->options[OPTION_AS] == !invocation->options[OPTION_WATCH])
        return complain_of_usage("join takes either --as NAME or --watch");
    g_autoptr(Seat) seat = has_terminal(invocation)
                               ? open_table(invocation, invocation->words[0], STORE_EXISTING)
                               : NULL;
    if (!seat)
        return EXIT_REFUSED;
    screen_run(seat, NULL);
    return EXIT_FINE;
}

Exit run_host(const Invocation *invocation)
{
    g_autofree char *program = platform_sibling_program("tabletick-host");
    g_autofree char *path = table_path(invocation->words[0]);
    const char *address = invocation->options[OPTION_LISTEN];
    const char *port = invocation->options[OPTION_PORT];
    char *const *options = invocation->options;
    if (!options[OPTION_CERT] != !options[OPTION_KEY] ||
        (options[OPTION_CERT] && !options[OPTION_WEB_PORT]))
        return complain_of_usage("--cert and --key go together, and with --web-port");
    execl(program, program, path, address ? address : HOST_LOOPBACK, port ? port : HOST_PORT,
          options[OPTION_WEB_PORT], options[OPTION_CERT], options[OPTION_KEY], (char *)NULL);
    g_autofree char *message =
        g_strdup_printf("%s can't be started: %s", program, g_strerror(errno));
    return complain(invocation, message);
}
