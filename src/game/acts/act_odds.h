/* The exact odds of an act. They come from playing it, so they can't disagree with the rules. */
#pragma once

#include "dice/chart.h"
#include "game/act.h"

/* Adds the odds of what one target would lose. `target` is NULL for one with nothing on its sheet.
 * With `blind`, no test spares a foe, and the chances to hit and to drop it are left out. */
bool act_odds(GPtrArray *series, const Table *table, const Act *act, const Character *target,
              bool blind, GError **error);
