/* What named conditions do by themselves: their clauses on each tick, and their tests. */
#pragma once

#include "game/scene.h"

/* Whether its clauses are due on the coming tick. */
bool lingering_is_due(const Table *table, const Character *who, const Condition *condition);
bool lingering_fire(Scene *scene, Character *who, const Condition *condition);
/* Makes the `ends` test of each of its conditions. */
bool lingering_test(Scene *scene, Character *who);
/* Whether a wait must go tick by tick for its sake. */
bool lingering_needs_ticks(const Table *table, const Character *who, const Condition *condition);
