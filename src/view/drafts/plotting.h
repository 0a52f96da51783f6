/* What a move or an act would do on the map, before it is made. */
#pragma once

#include "game/act.h"
#include "view/drafts/drafts.h"
#include "view/filter.h"

void stride_work_out(Stride *stride, Sight sight);

/* Marks the candidates who are out of reach. */
void shape_measure(Shape *shape, Sight sight, const Act *act, const Ability *ability);
/* Fills in its Plot and, for an area, its targets; and gives the act its aim, or has it close in.
 */
void shape_plot(Shape *shape, Sight sight, Act *act, const Ability *ability);
