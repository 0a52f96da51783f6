/* What a plan advises, in the words that every front end shows. */
#pragma once

#include "game/tatha/plan.h"

/* "3 uses, at rank 3 at best and 9 ranks in all; together gains 1 rank". NULL without a group. */
char *advice_apart(const Plan *plan);
/* "rank 5, if Ann pays 10 more for rank 4". NULL if nothing that they can afford gains a rank. */
char *advice_boost(const Plan *plan);
