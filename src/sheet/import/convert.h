/* From a stat block to a sheet: the one place where that is done, whatever the format. */
#pragma once

#include "sheet/import/conditions.h"
#include "sheet/import/findings.h"
#include "sheet/import/statblock.h"

/* `block` has been completed, and `name` is one that no other sheet has. */
Character *statblock_to_sheet(const StatBlock *block, const char *name, const World *world,
                              Brought *brought, Findings *findings);
