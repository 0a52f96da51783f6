/* Firing the drains of conditions, and foreseeing them. */
#pragma once

#include "game/scene.h"

/* Ticks until it next fires, at least 1; FOREVER if it never does. */
Ticks condition_fires_in(const Character *who, const Condition *condition);
/* The least and the most that a firing can take. They are equal only if it needs no roll. */
Range condition_drain_range(const Condition *condition, bool *rolls);
/* Fires the drains that are due on the tick that is passing. */
bool conditions_fire(Scene *scene);

/* What the coming tick will do to a stat. */
typedef struct {
    Whole gain;
    Range loss;
    bool risks_channel;
} StatOutlook;

StatOutlook stat_outlook(const Table *table, const Character *who, const Stat *stat);
bool stat_is_drained(const Character *who, const Stat *stat);
