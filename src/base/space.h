/* The spaces of a map, named as in a spreadsheet. */
#pragma once

#include "base/limits.h"
#include "base/number.h"
#include <glib.h>

/* They rise in reading order, from 1 for A1. */
typedef Whole Space;

enum { NOWHERE = 0 };

/* Both count from 0, and are below LIMIT_MAP. */
static inline Space space_at(int column, int row)
{
    return (Space)row * LIMIT_MAP + column + 1;
}

static inline int space_column(Space space)
{
    return ((int)space - 1) % LIMIT_MAP;
}

static inline int space_row(Space space)
{
    return ((int)space - 1) / LIMIT_MAP;
}

static inline int space_distance(Space one, Space other)
{
    return MAX(ABS(space_column(one) - space_column(other)),
               ABS(space_row(one) - space_row(other)));
}

Figure column_name(int column);
Figure space_name(Space space);
/* "C7", in either case. NOWHERE if it is none. */
Space space_parse(const char *text);
/* "C7" or "C7-F9", as the top left and the bottom right. */
bool spaces_parse(const char *text, Space *first, Space *last);
