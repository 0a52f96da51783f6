/* The map that is out, as it is just now: its terrain, and who stands where. */
#pragma once

#include "game/ground/geometry.h"
#include "game/state/table.h"

/* NULL for an unknown one. The starts are floor. */
const Terrain *terrain_of_mark(const World *world, gunichar mark);
const Terrain *terrain_named(const World *world, const char *name);

/* What is there, even if it is a secret. */
const Terrain *terrain_at(const Table *table, Space space);
/* What players see there, which is also what counts for all but a `does`. */
const Terrain *terrain_known_at(const Table *table, Space space);
/* Lets the secret of a space out. */
void terrain_show(Table *table, Space space);

bool map_holds(const Marks *map, Space space);
/* Refuses if no map is out, or if that space, unless it is NOWHERE, is off it. */
bool map_has(const Table *table, Space space, GError **error);

/* The down and the hidden take none. */
static inline bool character_takes_room(const Character *who)
{
    return who->at && who->health != HEALTH_DOWN && character_in_sight(who);
}

/* Who stands there, apart from `except`; or NULL. */
const Character *occupant_of(const Table *table, Space space, const Character *except);
/* Refuses a space that isn't free for `who`, and says why. */
bool space_is_free(const Table *table, Space space, const Character *who, GError **error);

/* The map as `who` finds it, whose own space counts as empty. With NULL, all are enemies. */
Grid survey(const Table *table, const Character *who);
/* The same with nobody on it. */
Grid survey_unpeopled(const Table *table);
