/* Other tools allow any name, and the same one twice. A sheet file doesn't. */
#pragma once

#include <glib.h>

/* A name that a sheet can have, numbered if need be. `taken` counts each name_key so far. */
char *name_unused(const char *wanted, GHashTable *taken);
