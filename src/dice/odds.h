/* The exact odds of anything that can be rolled. */
#pragma once

#include "dice/distribution.h"
#include "dice/power.h"

/* Time allowed, in the seconds of odds_check's estimates. */
#define ODDS_PATIENT 10.0
#define ODDS_AT_ONCE 0.01

/* Refuses, without starting on it, what would take more than `seconds` or too much memory. */
bool odds_check(const Expression *expression, double seconds, GError **error);
Distribution *odds_of(const Expression *expression, double seconds, GError **error);
/* `part` is TERM_POWER, TERM_SYNC or TERM_TOTAL. */
Distribution *odds_of_power(const PowerDice *dice, TermKind part);
/* A chance for people: it reads 0% or 100% only when it is. */
Figure chance_text(double chance);
