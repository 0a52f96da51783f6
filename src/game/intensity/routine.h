/* Sleep and meals, which recovery needs. */
#pragma once

#include "base/record.h"
#include "game/state/settings.h"

/* Times count from when the routine was last turned off. */
typedef struct {
    RECORD_HEAD;
    bool kept; /* sleep and meals are taken for granted */
    Ticks elapsed;
    GArray *sleeps; /* the start and the end of each */
    GArray *meals;
    Whole credit; /* discretionary points won or lost for the next spawn */
} Routine;

extern const Schema ROUTINE_SCHEMA;

enum { NIGHT_TICKS = 8 * HOUR_TICKS };

/* Turning it off counts as having just slept 8 hours and eaten 3 meals. */
void routine_set(Routine *routine, bool kept);
void routine_eat(Routine *routine);
Ticks routine_slept(const Routine *routine); /* within the last 24 hours */
Whole routine_meals(const Routine *routine);
/* What is missing for recovery, in a few words, or NULL. */
const char *routine_lack(const Routine *routine);
/* How many ticks, at least 1, can be passed at once with no change to routine_lack. */
Ticks routine_alike(const Routine *routine, bool asleep);
void routine_pass(Routine *routine, Ticks ticks, bool asleep);
/* What its days so far add to the next spawn's discretionary points, or take from them. */
Amount routine_points(const Routine *routine, const Settings *rules);
