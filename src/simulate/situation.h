/* How a fight looks to the one who must choose what to do. */
#pragma once

#include "base/limits.h"
#include "game/ground/aiming.h"
#include "game/ground/paths.h"
#include "simulate/cast.h"

typedef struct {
    const Character *who;
    const Repertoire *repertoire;
    bool ally;
    double left, missing; /* of its health */
    Whole range_tried;    /* the last to have been asked of situation_stand, or 0; and its answer */
    Space stand;
} Combatant;

/* Allies who are down are in it, as they can be healed, but add nothing to its sums. */
typedef struct {
    Combatant all[LIMIT_COMBATANTS];
    guint count;
    double standing, health, threat;
} Camp;

/* Where an area was last found to do most good. An ability's ranks mostly share it. */
typedef struct {
    const Ability *ability;
    Whole range, size;
    Space stand, aim;
} Vantage;

typedef struct {
    const Table *table;
    const Lineup *lineup;
    guint waves_to_come;
    Whole whim; /* differs from turn to turn, and stands in for a die */

    const Character *who;
    Combatant *self; /* NULL while it is hidden */
    const Repertoire *own;
    Camp allies, enemies;
    double exchange; /* a point of its side's health, in points of the enemy's */
    double rounds;   /* that the fight is likely to last yet */
    double horizon;  /* the rounds that its stats and pools must be spread over */

    Whole steps; /* that it may take */
    Grid grid;   /* these two are made when they are first asked for */
    Paths paths;
    Vantage vantage;
} Situation;

/* How many fights it must last after this one. Foes and summons have only the one. */
guint situation_fights_to_come(const Situation *situation);
/* Looks at the table anew. One who is `rooted` will take no step. */
void situation_read(Situation *situation, const Character *who, bool rooted);
void situation_clear(Situation *situation);
/* NULL for one who takes no part, or is an enemy and down. */
Combatant *situation_find(Situation *situation, const Character *who);

const Grid *situation_grid(Situation *situation);
/* Within its steps, and clear of hazards. */
const Paths *situation_paths(Situation *situation);
/* The nearest space from which the stance reaches the target, which may be its own; or NOWHERE. */
Space situation_stand(Situation *situation, const Stance *stance, Combatant *target);
