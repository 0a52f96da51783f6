/* What follows from any change: maximums, going down, overloads, and ties that have come loose.
 * It runs after every move and every tick, so that no command can slip past a rule. */
#pragma once

#include "game/scene.h"

void settle(Scene *scene);
