/* Keeping what won't come back for a harder fight, later in the day. */
#pragma once

#include "simulate/situation.h"

/* Whether it spends what a later fight might want, and the sheet leaves that to the tactics. */
bool option_is_scarce(const Situation *situation, const UseOption *option);
/* Of a scarce one that is `worth` so much now. `instead` is the worth of the act that it would
 * take the place of, or 0 for one that costs no turn. */
bool is_kept_for_later(const Situation *situation, const UseOption *option, double worth,
                       double instead);
