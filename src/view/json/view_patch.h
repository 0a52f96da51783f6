/* What has changed between two Views of one seat. Both are filtered already, so it leaks nothing.
 *
 * A patch is `[value]` for a value that is replaced, or an object of patches by key. A list's keys
 * are places, after it has lost its first `skip` entries and been cut or grown to `length`. */
#pragma once

#include "view/json/view_json.h"

/* One of a View's records, with the View that names its characters. `record` may be NULL. */
typedef struct {
    const Record *record;
    const View *view;
} Seen;

/* NULL if nothing has. */
json_t *view_patch(Seen before, Seen after);
