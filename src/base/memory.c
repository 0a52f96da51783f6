#include "base/memory.h"

#include <stdio.h> /* gmp.h declares its stream functions only after this */

#include <glib.h>
#include <gmp.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

static void on_fatal(const char *domain, GLogLevelFlags level, const char *message, void *data)
{
    if (!strstr(message, "failed to allocate")) {
        g_log_default_handler(domain, level, message, data);
        return;
    }
    fputs("tabletick: That is past the limit of memory for this process. Every confirmed move is "
          "saved\n",
          stderr);
    exit(1);
}

static void *resize(void *block, size_t old_size G_GNUC_UNUSED, size_t size)
{
    return g_realloc(block, size);
}

void memory_guard(void)
{
    g_log_set_handler("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL, on_fatal, NULL);
    json_set_alloc_funcs(g_malloc, g_free);
    mp_set_memory_functions(g_malloc, resize, NULL);
}
