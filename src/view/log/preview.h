/* What a move would do, on one line. */
#pragma once

#include "game/act.h"
#include "view/filter.h"

/* `before` is the whole table. With nothing to tell, it gives `otherwise`. */
char *preview_text(const GPtrArray *events, const Table *after, Viewer viewer,
                   const char *otherwise);

/* What an act's ability does, for a preview that stops at its dice; or NULL. */
char *preview_of_ability(const Table *table, const Act *act, Viewer viewer);
