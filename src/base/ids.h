/* A GArray of Whole, used as an ordered set. */
#pragma once

#include "base/number.h"

#include <glib.h>

GArray *ids_new(void);
/* Its length if the id is not in it. */
static inline guint ids_place(const GArray *ids, Whole id)
{
    guint place = 0;
    while (place < ids->len && g_array_index(ids, Whole, place) != id)
        place++;
    return place;
}

static inline bool ids_hold(const GArray *ids, Whole id)
{
    return ids_place(ids, id) < ids->len;
}
/* Appends it, unless it is there. */
void ids_add(GArray *ids, Whole id);
/* Returns whether it was there. */
bool ids_remove(GArray *ids, Whole id);
