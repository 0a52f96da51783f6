/* Whether all that an act names is there, and is its maker's to name. No parser need have seen it:
 * it may be an old one that is played again, or the simulator's. */
#pragma once

#include "game/act.h"

bool act_check(Scene *scene, const Character *who, const Act *act);
/* Whether the one with this id is at the table, as far as the scene's actor can tell. */
bool act_can_name(const Scene *scene, Whole id);
