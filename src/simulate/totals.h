/* Sums over many fights. They are whole numbers, so the order of adding them makes no difference.
 */
#pragma once

#include "simulate/fight.h"

typedef struct Totals Totals;
Totals *totals_new(const Cast *cast, const Table *table);
void totals_free(Totals *totals);

/* Counts the fight that has just been played. */
void totals_count(Totals *totals, const Fight *fight, Whole number);
/* Notes what was used in all the fights that have been played on it. */
void totals_count_uses(Totals *totals, const Fight *fight);
void totals_add(Totals *totals, const Totals *more);
Forecast *totals_forecast(const Totals *totals);
