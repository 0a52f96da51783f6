/* The tables inside a table file, and its format's version. */
#pragma once

#include "store/sql.h"

enum { APPLICATION_ID = 0x5469636b /* "Tick" */, STORE_FORMAT = 3 };

/* Lays out the file, if it is empty. */
void layout_create(Store *store);

/* Notes the format, and refuses what is no table or is a newer one. */
void layout_check(Store *store);
