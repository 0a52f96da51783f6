/* Whether terrain, maps and encounters' spaces agree with one another. */
#pragma once

#include "game/state/table.h"

/* Sets `*key` to the one at fault. */
bool terrain_is_sound(const World *world, const Terrain *terrain, const char **key, GError **error);
/* The first space whose mark no terrain has; or NOWHERE. */
Space marks_fault(const World *world, const Marks *marks, GError **error);
bool squad_spaces_are_sound(const World *world, const Encounter *encounter, const Squad *squad,
                            GError **error);
/* All of those, and the map that is out. */
bool ground_is_sound(const Table *table, GError **error);
