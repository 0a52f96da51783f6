/* The full-screen interface. */
#pragma once

#include "seat/seat.h"

/* Whether there is a terminal here that can show it. */
bool screen_is_possible(GError **error);
/* Runs until the user quits. `greeting`, which may be NULL, is the footer's first message. */
void screen_run(Seat *seat, const char *greeting);
