/* The least effort that buys so many steps. */
#pragma once

#include "game/act.h"

/* A GArray of Push that leaves `who` with at least `steps`, and that it can pay for; or NULL. */
GArray *running_for(const Table *table, const Character *who, Whole steps);
