/* A move's events, as rows of those that happened at one time. */
#pragma once

#include "store/sql.h"

/* `now` is for those that don't yet say when they were made. */
void store_add_events(Store *store, Whole move, const GPtrArray *events, Whole now);
