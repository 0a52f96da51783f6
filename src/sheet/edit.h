/* Changing any part of a record by its path in a sheet. A path is a list of keys and names. */
#pragma once

#include "base/record.h"

/* Where a path leads: a field of a record or, with no field, the record itself. */
typedef struct {
    Record *record;
    const Field *field;
    GPtrArray *list; /* that holds the record, if any does */
} PathEnd;

/* The record or the list that the path opens. The record is NULL if there is no such thing. */
PathEnd edit_look_into(Record *root, const GPtrArray *path);
/* `value` is YAML. Steps of the path before `first` are passed over. */
bool edit_set(Record *root, const GPtrArray *path, guint first, const char *value, GError **error);
bool edit_unset(Record *root, const GPtrArray *path, guint first, GError **error);
/* The keys or names that could come next after the path. */
GPtrArray *edit_next_steps(Record *root, const GPtrArray *path, guint first);
