/* The readers of each format. They add StatBlocks to a list. */
#pragma once

#include "sheet/import/statblock.h"

/* One creature each. They return false, and add nothing, if it is not in their shape. */
bool read_foundry(GPtrArray *blocks, const json_t *entry);
bool read_improved_initiative(GPtrArray *blocks, const json_t *entry);
bool read_open5e_v1(GPtrArray *blocks, const json_t *entry);
bool read_open5e_v2(GPtrArray *blocks, const json_t *entry);
bool read_srd(GPtrArray *blocks, const json_t *entry);
/* One in nobody's format, with the keys that a note's fence may have. */
bool read_labelled(GPtrArray *blocks, const json_t *entry);

/* What it is, if it is a creature in a shape or version that no reader knows; otherwise NULL. */
char *unknown_shape(const json_t *entry);
/* Gives each block what it lacks from those that it extends, which may come from any file.
 * Returns false if that makes more text than a sheet file holds. */
bool statblocks_inherit(GPtrArray *blocks);

/* Whole files, as valid UTF-8. They fail with "line:column: message". */
bool read_note(GPtrArray *blocks, const char *text, const char *title, GError **error);
bool read_spreadsheet(GPtrArray *blocks, const char *text, GError **error);
/* Whether one of its first rows is a header with a name and a number that a sheet needs. */
bool looks_like_spreadsheet(const char *text);
