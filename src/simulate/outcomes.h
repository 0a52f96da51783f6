/* Which fights the party won, so that two runs with the same dice can be compared fight by fight.
 */
#pragma once

#include "base/number.h"

#include <glib.h>

/* A GByteArray has one of these for each fight. */
typedef enum { FIGHT_UNPLAYED, FIGHT_NOT_WON, FIGHT_WON } FightOutcome;

/* In the party's chance. The true one is within the margin 19 times in 20. */
typedef struct {
    double change, margin;
} Difference;

Difference outcomes_difference(const GByteArray *first, const GByteArray *other);
