/* What the odds of an expression would cost, told from its shape alone. */
#pragma once

#include "dice/notation.h"

/* Refuses, without starting on it, what would take more than `seconds` or too much memory. */
bool odds_check(const Expression *expression, double seconds, GError **error);
bool refuse_slow_odds(GError **error);
