/* Runs every benchmark, or those named, in a folder under the build's so that the disk is real. */
#include "tests/bench/bench.h"

#include <glib/gstdio.h>
#include <locale.h>

static const struct {
    const char *name;
    void (*run)(void);
} PARTS[] = {{"odds", bench_odds},     {"tables", bench_tables}, {"history", bench_history},
             {"screen", bench_screen}, {"seats", bench_seats},   {"pages", bench_pages},
             {"fights", bench_fights}, {"ground", bench_ground}};

int main(int count, char **arguments)
{
    g_autofree char *folder = g_strdup(BUILD_FOLDER "/bench-XXXXXX");
    g_autofree char *path = g_strconcat(BUILD_FOLDER ":", g_getenv("PATH"), NULL);
    require(g_mkdtemp(folder) && g_chdir(folder) == 0, "a folder to work in");
    g_setenv("PATH", path, TRUE);
    g_set_prgname("run-bench");
    g_setenv("HOME", folder, TRUE);
    g_setenv("XDG_STATE_HOME", folder, TRUE);
    g_setenv("LC_ALL", "C.UTF-8", TRUE);
    g_setenv("TERM", "xterm-256color", TRUE);
    setlocale(LC_CTYPE, "");
    for (size_t i = 0; i < G_N_ELEMENTS(PARTS); i++)
        if (count == 1 || g_strv_contains((const char *const *)arguments, PARTS[i].name))
            PARTS[i].run();
    run_process(ARGUMENTS("rm", "-r", folder), 60);
    return 0;
}
