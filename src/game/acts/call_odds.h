/* The exact chance of passing a called save, or a check. */
#pragma once

#include "game/state/table.h"

/* `test` is as called_save_new makes it. Negative if it is too much to work out. */
double called_chance(const Table *table, const Character *who, const Ability *test, bool as_check);
