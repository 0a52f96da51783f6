/* The walk that brings an act's targets into range. */
#pragma once

#include "game/ground/aiming.h"
#include "game/ground/paths.h"

/* The cheapest space from which all the goals are in range; or NULL. */
const Way *way_into_range(const Paths *paths, Stance stance, const GArray *goals);
/* The spaces that its user would enter first, which may be none; or NULL, and why it can't. */
GArray *approach_plan(const Table *table, Viewer actor, const Character *who, const Act *act,
                      const Ability *ability, GError **error);

typedef enum { APPROACH_REFUSED, APPROACH_NEEDLESS, APPROACH_MADE, APPROACH_FOILED } Approach;

/* Once it is made or foiled, no pointer to a summons can be trusted. */
Approach approach(Scene *scene, Character *who, const Act *act, const Ability *ability);
/* Only those that way_into_range needs, or all within the steps if none leads into range. */
Paths paths_into_range(const Grid *grid, const Stance *stance, const GArray *goals, Whole steps);
