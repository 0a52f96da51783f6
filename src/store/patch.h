/* The difference between two documents, which can be applied either way.
 *
 * A patch is `[before, after]` for a value that is replaced, with null for one that is absent, or
 * an object of patches by key. An entry that joins or leaves a list is `[before, after, place]`,
 * and a list that is put in another order is replaced whole. */
#pragma once

#include "base/json.h"

typedef enum { PATCH_UNDO, PATCH_REDO } PatchDirection;

/* The patch of their own fields as text, or NULL if none differs. Either record may be NULL, for
 * one that is absent. */
char *patch_between(const Record *before, const Record *after);
/* Replaces one document whole with the other. Either may be NULL. */
char *patch_between_texts(const char *before, const char *after);
/* Takes over `document`, and returns it as patched. Absence is NULL. */
json_t *patch_apply(json_t *document, json_t *patch, PatchDirection direction);
/* Takes over `first`, and returns one patch that does what it and then `second` do. */
json_t *patch_compose(json_t *first, json_t *second);
