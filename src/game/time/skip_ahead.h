/* A stat's bandwidth over many ticks of regeneration and steady drains. */
#pragma once

#include "base/number.h"

#include <glib.h>

/* A drain with no dice in it. */
typedef struct {
    Whole amount;
    Ticks every, age;
} SteadyDrain;

typedef struct {
    Whole bandwidth, max, regen;
    Whole floor;
    GArray *drains;   /* of SteadyDrain */
    Whole steps;      /* the work done so far */
    Whole most_steps; /* it gives up here */
} Course;

/* Runs up to `ticks`, but stops before one that would end below the floor. Returns how many ran. */
Ticks course_run(Course *course, Ticks ticks);
