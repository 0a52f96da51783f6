/* Which abilities went unused because the tactics couldn't see their worth. */
#pragma once

#include "simulate/cast.h"

typedef struct {
    const Table *table;
    const Cast *cast;
    const bool *used; /* for each of the cast's abilities */
} Hindsight;

/* For one that was never used: it has a part that wasn't weighed, or waits on another that has. */
bool is_left_out(const Hindsight *hindsight, const Repertoire *owner, const Ability *ability);
