/* The ready-made fight, on a table that is thrown away afterwards. */
#pragma once

#include "seat/seat.h"

Seat *demo_open(Whole seed, GError **error);
/* Closes the seat, and deletes its table. */
void demo_close(Seat *seat);
