/* Where a character goes on a map, apart from the walk that is part of an act. */
#pragma once

#include "simulate/situation.h"

/* Each fills in an ACT_GO, if there is one worth making. `pushes` is room for its running. */

/* Towards the nearest space from which its usual attack reaches an enemy. */
bool footwork_close_in(Situation *situation, GArray *pushes, Act *act);
/* With the steps that are left after its act: closer, out of a hazard, into cover, or away. */
bool footwork_settle(Situation *situation, Act *act);
