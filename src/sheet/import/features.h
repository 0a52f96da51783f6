/* A stat block's actions, traits and spells, as abilities and notes. */
#pragma once

#include "sheet/import/conditions.h"
#include "sheet/import/findings.h"
#include "sheet/import/statblock.h"

void features_convert(Character *sheet, GString *notes, const StatBlock *block, Brought *brought,
                      Findings *findings);
