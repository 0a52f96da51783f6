/* A simulated move as the commands that would make it at the table, with the same dice. */
#pragma once

#include "game/act.h"

/* With `own_dice`, they were all an ability's, and can be typed as its real dice. */
void script_add(GPtrArray *script, const char *line, const GArray *faces, bool own_dice);
