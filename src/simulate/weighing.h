/* What a ploy is likely to do. It is found by playing it, so the tactics need know no rule. */
#pragma once

#include "simulate/ploy.h"

/* A table for two, on which one tries its ploys on the other. */
typedef struct Scales Scales;
Scales *scales_new(const Table *table);
void scales_free(Scales *scales);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scales, scales_free)

void scales_seat(Scales *scales, const Character *user, const Character *target);
/* Also notes in the ploy what it spends and switches on. One that is refused promises nothing. */
Promise scales_weigh(Scales *scales, Ploy *ploy, Whole samples);

/* The health that an event takes from its character, or 0. */
Whole harm_in(const Table *table, const Event *event);
