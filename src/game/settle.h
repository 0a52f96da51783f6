/* What follows from any change: maximums, going down, overloads, and ties that have come loose.
 * It runs after every act and every tick, for those who were touched, so that nothing can slip past
 * a rule. */
#pragma once

#include "game/scene.h"

void settle(Scene *scene);
