/* What the table is waiting for one seat to do. */
#pragma once

#include "view/filter.h"

/* Fills in the View's own Offers. */
void view_suggest(View *view, Sight sight, bool after_a_break);
