/* A GArray of Whole, used as an ordered set. */
#pragma once

#include "base/number.h"

#include <glib.h>

GArray *ids_new(void);
/* Its length if the id is not in it. */
guint ids_place(const GArray *ids, Whole id);
bool ids_hold(const GArray *ids, Whole id);
/* Appends it, unless it is there. */
void ids_add(GArray *ids, Whole id);
/* Returns whether it was there. */
bool ids_remove(GArray *ids, Whole id);
