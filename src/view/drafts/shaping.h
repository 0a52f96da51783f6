/* A use of an ability as it is put together: its shape, its targets, and its odds on each. */
#pragma once

#include "view/drafts/drafts.h"
#include "view/filter.h"

void shape_work_out(Shape *shape, Sight sight);
/* "hits 55% · deals 4.1 · drops it 28%", or NULL if that is too much to work out. It may take
 * seconds. */
char *shape_odds_text(const Shape *shape, Sight sight, Whole target);
