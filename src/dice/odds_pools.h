/* Odds of any order of modifiers, by following every set of dice that could be on the table. */
#pragma once

#include "dice/methods.h"

/* NULL if it turns out to need more than `seconds`, which can't be told in advance. */
Distribution *odds_of_pools(const Term *term, double seconds);
