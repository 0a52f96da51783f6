/* Values and modifiers, in words. */
#pragma once

#include "game/state/table.h"

/* "AC +2, takes -3, resists fire", or "". */
char *gives_text(const Gives *gives);
/* "AC 16 · Str 3", with their modifiers; or "". */
char *values_text(const Table *table, const Character *who);
