/* Tests: an attack, a save, and a bearer's struggle against a condition. */
#pragma once

#include "game/acts/scope.h"

typedef struct {
    bool spared, critical;
    Whole total, margin, natural;
} Verdict;

/* Makes the test of the scope's ability, if it has one, on one target. */
bool verdict_of_act(const Scope *user, const Character *target, Verdict *verdict);
/* Makes a test with both sides read on the bearer of the scope's condition. */
bool verdict_of_struggle(const Scope *bearer, const Test *test, bool *ends);
