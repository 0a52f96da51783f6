/* Filling in, from a stat block's prose, what its tool's fields left out. */
#pragma once

#include "sheet/import/statblock.h"

/* Any more features than this get no Deed, and are kept in the notes. */
enum { MOST_FEATURES = 150 };

/* `kinds` are the table's kinds of damage. */
void statblock_complete(StatBlock *block, const GPtrArray *kinds);
