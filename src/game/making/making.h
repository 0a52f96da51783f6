/* Making a character from a few picks, in any of the three games. */
#pragma once

#include "game/act.h"

Rule play_create, play_remake;

/* Refuses a table that has nothing to pick from. */
bool world_can_make_characters(const World *world, GError **error);
/* Whether every ability of the base, the professions and the library would work for one who got it.
 */
bool templates_are_sound(const World *world, GError **error);
