/* The live clock's state. */
#pragma once

#include "seat/private.h"

bool clock_is_running(const Seat *seat);
void clock_start(LiveClock *clock, Amount speed);
void clock_stop(LiveClock *clock);
/* Holds a running clock during an overload, and lets it go after. */
void clock_follow(LiveClock *clock, const Table *table);
/* Moves the deadline on past a tick that is due. */
void clock_beat(LiveClock *clock);
