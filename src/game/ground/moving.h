/* Steps: how many a character has, where they can take it, and what meets it on the way. */
#pragma once

#include "game/act.h"
#include "game/ground/paths.h"

Rule play_go;

/* Without its modifiers. */
Whole character_speed(const Character *who);

/* Those that it has left; with `running` in place of its own speed, if that is more. */
Whole character_steps(const Table *table, const Character *who, Whole running);
/* The same in a fight, and otherwise FOREVER. */
Whole steps_allowed(const Table *table, const Character *who);
/* The same without the modifiers that are secret from this seat, which plans its walks on it. */
Whole steps_known_to(Viewer viewer, const Table *table, const Character *who);
/* "Hale has 0, slowed by Grappled", for when these are too few. */
char *steps_text(const Table *table, const Character *who, Whole steps);
/* The speed that a pace of this total gives. */
Whole running_speed(const Table *table, Whole total);

/* Refuses one who is in no state to move, and a player's out of turn. */
bool may_move(const Table *table, Viewer actor, const Character *who, GError **error);
/* The best free space next to `other`; or NULL. */
const Way *way_next_to(const Paths *paths, Space other);
/* The one that leaves the shortest walk to `other`, which may be no step at all. */
const Way *way_towards(const Paths *paths, const Table *table, Space other);
/* The spaces that an ACT_GO would enter, if `who` had so many steps; or NULL, and why not. */
GArray *go_plan(const Table *table, const Character *who, const Act *act, Whole steps,
                GError **error);

/* It may be stopped short, and a summons may then have left. `kind` tells of it. */
bool walk(Scene *scene, Whole id, const GArray *path, EventKind kind);
