/* The last moves in one seat's words. Each is worded once, as every seat needs them after every
 * move. */
#pragma once

#include "seat/seat.h"

/* Fills in the View's log, headlines and dice. Within a transaction. */
void recent_describe(Seat *seat, View *view);
/* One move's headlines as one text, as it stands at `head`; or NULL. Within a transaction. */
char *move_headline(Seat *seat, Whole head, Whole move);
