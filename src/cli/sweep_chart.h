/* A sweep's columns as a chart, with a row for each value. */
#pragma once

#include "cli/forecasts.h"

void print_sweep(const GPtrArray *columns, const char *commands);
