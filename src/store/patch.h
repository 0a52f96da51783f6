/* The difference between two documents, which can be applied either way.
 *
 * A patch is `[before, after]` for a value that is replaced, with null for one that is absent, or
 * an object of patches by key. An entry that joins or leaves a list is `[before, after, place]`,
 * and a list that is put in another order is replaced whole. */
#pragma once

#include "base/json.h"

typedef enum { PATCH_UNDO, PATCH_REDO } PatchDirection;

/* NULL if nothing differs. Either record may be NULL, for one that is absent. */
json_t *patch_between(const Record *before, const Record *after);
/* Takes over both documents, and replaces one whole with the other. */
json_t *patch_replacing(json_t *before, json_t *after);
/* Takes over `document`, and returns it as patched. Absence is NULL. */
json_t *patch_apply(json_t *document, json_t *patch, PatchDirection direction);
/* Takes over `first`, and returns one patch that does what it and then `second` do. */
json_t *patch_compose(json_t *first, json_t *second);
