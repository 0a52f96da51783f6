/* A roll's working, as sums that a front end can lay out. */
#pragma once

#include "view/log/wording.h"

/* Adds a Face for each word. `marks` may be NULL. */
void faces_add(GPtrArray *faces, const char *working, const char *marks);
/* Adds a sum with no name. */
void sums_add_roll(GPtrArray *sums, const char *working, const char *marks, Whole total);
/* Adds those that the parts of a test or a blow make. */
void sums_add_parts(GPtrArray *sums, Telling telling);
