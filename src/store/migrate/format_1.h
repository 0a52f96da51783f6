/* Format 1 left out whatever had its default value, and kept its log as lines of text. */
#pragma once

#include "store/sql.h"

/* Takes a table to format 2. */
void format_1_migrate(Store *store);
