/* How a character's stats and pools have gone. */
#pragma once

#include "view/filter.h"

/* A list of Trend: every stat, and then the pools that have been drawn on. `past` is the character
 * as it stood before, the newest first. */
GPtrArray *trends_describe(Sight sight, const Character *who, const GPtrArray *past);
