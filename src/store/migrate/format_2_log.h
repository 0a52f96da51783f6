/* The log of a table of format 2: its events, and any lines that it had kept from format 1. */
#pragma once

#include "store/sql.h"

void format_2_migrate_log(Store *store);
