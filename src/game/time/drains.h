/* Firing the drains of conditions. */
#pragma once

#include "game/scene.h"

/* Ticks until it next fires, at least 1; FOREVER if it never does. */
Ticks condition_fires_in(const Character *who, const Condition *condition);
/* The least and the most that a firing can take. They are equal only if it needs no roll. */
Range condition_drain_range(const Condition *condition, bool *rolls);
/* Fires the drains that are due on the tick that is passing. */
bool conditions_fire(Scene *scene);
