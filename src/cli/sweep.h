/* --sweep: one command with a gap in it, played with each of several values. */
#pragma once

#include "cli/forecasts.h"

/* Adds a Column for each value, yet to be played. `values` is such as "0..4" or "d6,d8,d12". */
bool sweep_columns(GPtrArray *columns, const char *commands, const char *values, GError **error);
