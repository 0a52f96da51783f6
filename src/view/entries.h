/* The table at a glance: the order, and each character's health and status. */
#pragma once

#include "view/filter.h"
#include "view/view.h"

/* Fills in all of a View that comes from the table itself. */
void view_describe_table(View *view, Sight sight);
/* The same as `show` prints it. */
void table_outline(Sight sight, GPtrArray *outline);

/* "hidden · Poison 2 ticks": what stands out about a character, or "". */
char *status_text(const Character *who);
const char *health_word(const Character *who); /* unhurt, bloodied, dead and so on */
/* "2 ticks", "until Tomas", or "". */
char *condition_time_text(const Condition *condition);
