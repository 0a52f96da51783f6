#include "base/memory.h"

#include <stdio.h> /* gmp.h declares its stream functions only after this */

#include <glib.h>
#include <gmp.h>
#include <jansson.h>
#include <signal.h>
#include <stdbool.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static volatile sig_atomic_t allocation_failed;

static void on_fatal(const char *domain, GLogLevelFlags level, const char *message, void *data)
{
    allocation_failed = strstr(message, "failed to allocate") != NULL;
    if (!allocation_failed)
        g_log_default_handler(domain, level, message, data);
}

/* With nothing left, GLib can't even report that it failed, and just aborts. */
static bool is_exhausted(void)
{
    enum { SPARE_BYTES = 4 << 20 };
    return mmap(NULL, SPARE_BYTES, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) == MAP_FAILED;
}

static void on_abort(int number)
{
    static const char MESSAGE[] = "tabletick: That is past the limit of memory for this process. "
                                  "Every confirmed move is saved\n";
    if ((allocation_failed || is_exhausted()) &&
        write(STDERR_FILENO, MESSAGE, sizeof MESSAGE - 1) > 0)
        _exit(1);
    raise(number);
}

static void *resize(void *block, size_t old_size G_GNUC_UNUSED, size_t size)
{
    return g_realloc(block, size);
}

void memory_guard(void)
{
    g_log_set_handler("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL, on_fatal, NULL);
    const struct sigaction once = {.sa_handler = on_abort, .sa_flags = SA_RESETHAND};
    sigaction(SIGABRT, &once, NULL);
    sigaction(SIGTRAP, &once, NULL);
    json_set_alloc_funcs(g_malloc, g_free);
    mp_set_memory_functions(g_malloc, resize, NULL);
}
