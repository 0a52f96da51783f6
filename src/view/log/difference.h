/* How two states of a table differ, for one who is about to swap them. */
#pragma once

#include "game/state/table.h"

/* "Orc 1: Health 8 → 15, no longer Prone · Orc 3 is gone" */
char *tables_difference(const Table *before, const Table *after);
