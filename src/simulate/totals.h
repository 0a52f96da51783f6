/* Sums over many fights. They are whole numbers, so the order of adding them makes no difference.
 */
#pragma once

#include "simulate/fight.h"

typedef struct Totals Totals;
Totals *totals_new(const Cast *cast);
void totals_free(Totals *totals);

/* Counts the fight that has just been played. */
void totals_count(Totals *totals, const Fight *fight, Whole number);
void totals_add(Totals *totals, const Totals *more);
Forecast *totals_forecast(const Totals *totals);
