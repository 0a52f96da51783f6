/* The exact odds of anything that can be rolled. */
#pragma once

#include "dice/distribution.h"
#include "dice/odds_cost.h"
#include "dice/power.h"

/* Time allowed, in the seconds of odds_check's estimates. */
#define ODDS_PATIENT 10.0
#define ODDS_AT_ONCE 0.01

Distribution *odds_of(const Expression *expression, double seconds, GError **error);
/* `part` is TERM_POWER, TERM_SYNC or TERM_TOTAL. */
Distribution *odds_of_power(const PowerDice *dice, TermKind part);
/* A chance for people: it reads 0% or 100% only when it is. */
Figure chance_text(double chance);
