/* Asking for an act's real dice one by one. The act is played on a copy, to see what it rolls. */
#pragma once

#include "game/act.h"
#include "view/drafts/drafts.h"
#include "view/filter.h"

/* Names the RealDice of `given`, drops any that the act no longer has, and fills in `next`.
 * Returns them as the act's faces, or NULL if there are none. */
GArray *real_dice_work_out(GPtrArray *given, RealDie *next, Sight sight, Act act);
