/* How far an ability reaches on a map, and whom its area catches. */
#pragma once

#include "base/few.h"
#include "game/act.h"
#include "game/ground/geometry.h"

/* One use of an ability, by one who is on the map. */
typedef struct {
    const Table *table;
    const Character *who;
    const Ability *ability;
    Space from;
    Whole range; /* UNSET if it reaches anywhere */
    Whole size;  /* of its area */
} Stance;

/* `act` has its steps, rank and pushes, or is NULL. */
Stance stance_of(const Table *table, const Character *who, const Ability *ability, const Act *act);
bool stance_reaches(const Stance *stance, const Grid *grid, Space space);
/* The same as a refusal. `what` is what is there. */
bool stance_must_reach(const Stance *stance, const Grid *grid, Space space, const char *what,
                       GError **error);

/* Whether `allies` or `enemies` could stand for `other`; any other Reach takes both. */
bool is_within_reach(const Character *who, const Character *other, Reach reach);

Spread stance_spread(const Stance *stance, Space aim);
/* Adds those whom its area catches, in turn order. */
void area_catch(Few *caught, const Stance *stance, const Grid *grid, Space aim);
GArray *area_spaces(const Stance *stance, const Grid *grid, Space aim);
/* Where it does most good without a step; or NOWHERE if it would do none. */
Space area_best_aim(const Stance *stance, const Grid *grid);
