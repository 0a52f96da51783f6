#include "simulate/outcomes.h"

#include "simulate/forecast.h"

#include <math.h>

/* Only fights that ended differently make for doubt. The margin is Agresti and Min's. */
Difference outcomes_difference(const GByteArray *first, const GByteArray *other)
{
    double pairs = 0;
    double gained = 0;
    double lost = 0;
    for (guint i = 0; i < MIN(first->len, other->len); i++) {
        if (first->data[i] == FIGHT_UNPLAYED || other->data[i] == FIGHT_UNPLAYED)
            continue;
        pairs++;
        gained += other->data[i] > first->data[i];
        lost += other->data[i] < first->data[i];
    }
    const double padded = pairs + 2;
    const double spread = gained + lost + 1 - (gained - lost) * (gained - lost) / padded;
    return (Difference){(gained - lost) / MAX(pairs, 1),
                        DEVIATIONS_IN_A_MARGIN * sqrt(spread) / padded};
}
