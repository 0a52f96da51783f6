/* Format 2 kept each sheet within its character, and each move as the line that was typed. */
#pragma once

#include "store/sql.h"

/* Takes a table to format 3. */
void format_2_migrate(Store *store);
