/* Who in a group might pay for a higher rank, so that the group gains one. */
#pragma once

#include "game/tatha/groups.h"

typedef struct {
    const Character *who;
    Whole rank;  /* to pay for */
    Whole extra; /* what that adds to its price, in points */
} Boost;

/* A GArray of Boost that takes the chosen members to `rank`; empty if they can't afford any.
 * Nobody is asked to pay for that rank itself, as it would then need no group. */
GArray *group_boosts(const Group *group, const char *ability, CollaborationRule rule, Whole rank);
