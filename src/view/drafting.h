/* Working out what a draft's choices come to, on the table as one seat sees it. */
#pragma once

#include "view/drafts.h"
#include "view/filter.h"

void shape_work_out(Shape *shape, Sight sight);
/* With no name yet, it takes the first ability worth planning. */
void muster_work_out(Muster *muster, Sight sight);
void build_work_out(Build *build, Sight sight);
