/* The questions that make an ability, and the ability that their answers come to. */
#pragma once

#include "game/state/table.h"

typedef struct {
    Ability *ability;
    const Manifestation *source; /* that is to have it, or NULL */
} Crafted;

/* Adds a Knob for each question to `knobs`, as it was turned in `earlier`. */
Crafted crafting_pick(GPtrArray *knobs, const GPtrArray *earlier, const Table *table,
                      const Character *who, const char *name);
