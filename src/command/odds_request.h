/* What follows the word `odds`: rolls side by side, or Manifest's builds. */
#pragma once

#include "dice/chart.h"

bool odds_request_is_builds(const char *text);
/* It can take seconds. `table_roll` is the setting power_roll, which is 0 unless changed. */
GPtrArray *odds_request_series(const char *text, int table_roll, GError **error);
