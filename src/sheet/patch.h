/* The difference between two documents, which can be applied either way.
 *
 * A patch is `[before, after]` for a value that is replaced, with null for one that is absent, or
 * an object of patches by key. A list whose names change is replaced whole, to keep its order. */
#pragma once

#include "sheet/json.h"

typedef enum { PATCH_UNDO, PATCH_REDO } PatchDirection;

/* NULL if nothing differs. Either record may be NULL, for one that is absent. */
char *patch_between(const Record *before, const Record *after);
/* The same from two documents' texts, replacing one whole. */
char *patch_replacing(const char *before, const char *after);
/* Takes over `document`, and returns it as patched. Absence is NULL. */
json_t *patch_apply(json_t *document, json_t *patch, PatchDirection direction);
/* Takes over `first`, and returns one patch that does what it and then `second` do. */
json_t *patch_compose(json_t *first, json_t *second);
