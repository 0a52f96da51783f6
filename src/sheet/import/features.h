/* A stat block's actions and traits, as abilities and notes. */
#pragma once

#include "sheet/import/convert.h"

void features_convert(Character *sheet, GString *notes, const StatBlock *block, const World *world,
                      Takings *takings);
