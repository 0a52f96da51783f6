/* Changing any part of a record by its path in a sheet. A path is a list of keys and names. */
#pragma once

#include "base/record.h"

/* `value` is YAML. Steps of the path before `first` are passed over. */
bool edit_set(Record *root, const GPtrArray *path, guint first, const char *value, GError **error);
bool edit_unset(Record *root, const GPtrArray *path, guint first, GError **error);
/* The keys or names that could come next after the path. */
GPtrArray *edit_next_steps(Record *root, const GPtrArray *path, guint first);
