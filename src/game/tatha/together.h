/* Working an ability together. */
#pragma once

#include "game/act.h"

Rule play_collab;

/* The rank that those who offer an ability would reach together, or 0 if they can't or are fewer
 * than two. Adds their names. */
Whole offers_rank(const Table *table, const char *ability, GPtrArray *names);
