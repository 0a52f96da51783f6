/* Odds of keeping some of a number of like, independent dice, without listing the rolls. */
#pragma once

#include "dice/methods.h"

Distribution *odds_of_kept(const Term *term);
