/* The setting burst_table: what share of the burst pool a tick costs, by the share of effort. */
#pragma once

#include "base/number.h"
#include <glib.h>

typedef struct {
    Whole above, below;
} Fraction;

enum { WHOLE_SHARE = 10000 }; /* shares are in hundredths of a percent */

extern const char *const BURST_TABLE_NAMES[];

/* A table is one of those names, or rows such as "{100: 50, 50: 10}". */
bool burst_table_check(const char *table, GError **error);
/* Rounded down, but never to nothing. */
Amount burst_table_cost(const char *table, Amount pool, Fraction effort);
