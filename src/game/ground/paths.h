/* The best way from one space to every other. */
#pragma once

#include "game/ground/geometry.h"

/* How a path reaches a space. */
typedef struct {
    Space space;
    int hazards, cost, diagonals;
    int before; /* the Way that it comes from, or -1 */
} Way;

typedef struct {
    const Grid *grid;
    GArray *ways;
    int *best; /* for each tile: 1 more than the place of its best Way, or 0 */
} Paths;

typedef enum { SHUN_HAZARDS, AVOID_HAZARDS, IGNORE_HAZARDS } Caution;

/* Of the paths that cost no more than `steps`, which may be FOREVER, the best has the fewest
 * hazards, then the least cost, and then the fewest diagonals. With SHUN_HAZARDS none enters one.
 */
Paths paths_from(const Grid *grid, Space start, Whole steps, Caution caution);
/* Whether a path may end on this space. */
typedef struct {
    bool (*is_at)(const void *data, Space space);
    const void *data;
} Destination;

/* The same, but it stops once every Way that is left is worse than one to the destination. */
Paths paths_until(const Grid *grid, Space start, Whole steps, Caution caution,
                  Destination destination);
void paths_clear(Paths *paths);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Paths, paths_clear)

/* NULL if no path leads there, or if it can't be stopped on. */
const Way *paths_way_to(const Paths *paths, Space space);
/* Whether `way` is better than `other`, which may be NULL. Of equals, neither is. */
bool way_is_better(const Way *way, const Way *other);
/* The spaces that it enters, in order. */
GArray *way_spaces(const Paths *paths, const Way *way);
