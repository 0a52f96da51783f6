/* Giving everyone in the scene a space of their own. */
#pragma once

#include "game/act.h"

Rule play_place;

/* Places those who have no space, and moves those who can't stay where they are. */
void places_settle(Scene *scene);
/* Refuses if that has left somebody with no room. */
bool everyone_is_placed(Scene *scene);
bool map_has_room_for(Scene *scene, Whole count);
/* Has it placed anew, if a map is out. */
void place_forget(Table *table, const Character *who);
