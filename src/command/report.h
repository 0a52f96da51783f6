/* The state in words, for `show`. The table is one that table_as_seen has filtered. */
#pragma once

#include "table/table.h"

void report_table(Table *seen, GPtrArray *lines);
void report_character(const Table *seen, Character *who, GPtrArray *lines);
/* "hidden · Poison 2 ticks": what stands out about a character, or "". */
char *report_status(const Character *who);
const char *report_health(const Character *who); /* unhurt, bloodied, dead and so on */
