/* What a move would do, on one line. */
#pragma once

#include "view/filter.h"

/* `before` is the whole table. With nothing to tell, it gives `otherwise`. */
char *preview_text(const GPtrArray *events, const Table *after, Viewer viewer,
                   const char *otherwise);
