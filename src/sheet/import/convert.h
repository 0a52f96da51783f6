/* From a stat block to a sheet: the one place where that is done, whatever the format. */
#pragma once

#include "game/state/table.h"
#include "sheet/import/statblock.h"

/* What came across, and what is left to the GM. */
typedef struct {
    Whole acts;
    Whole partial;         /* of those, the ones whose text says more than they do */
    Whole texts;           /* actions and traits that are only text */
    Whole facts;           /* defences with an exception, and numbers that couldn't be read */
    GPtrArray *healthless; /* names */
    GPtrArray *harmless;   /* "Ox's Gore": attacks whose damage couldn't be read */
} Takings;

/* `name` is one that no other sheet has. */
Character *statblock_to_sheet(const StatBlock *block, const char *name, const World *world,
                              Takings *takings);
