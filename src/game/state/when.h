/* An ability's `when` and `uses`, compiled. */
#pragma once

#include "base/record.h"

typedef enum {
    WHEN_FIGHT_STARTS,
    WHEN_ROUND_STARTS,
    WHEN_TURN_STARTS,
    WHEN_TURN_ENDS,
    WHEN_ENEMY_TURN_ENDS,
    WHEN_HIT,
    WHEN_MISSED,
    WHEN_HITS,
    WHEN_HURT,
    WHEN_BLOODIED,
    WHEN_DOWN,
    WHEN_UP,
    WHEN_DROPS,
    WHEN_ENEMY_LEAVES,
    WHEN_FILLS,
    WHEN_EMPTIES,
    WHEN_ENDS,
    WHEN_REACHES,
    WHEN_KINDS
} When;

typedef struct {
    When kind;
    char *name; /* the stat, the condition or the kind of damage; or NULL */
    Symbol symbol;
    Whole level; /* of WHEN_REACHES */
} Trigger;

typedef enum { PER_ROUND, PER_FIGHT, PER_REST } Period;
extern const char *const PERIOD_NAMES[];

typedef struct {
    Whole count;
    Period period;
} Allowance;

/* What a form offers for `when`. Capitals stand for a name or a number. */
extern const char *const WHEN_FORMS[];
extern const Compiler TRIGGER_COMPILER, ALLOWANCE_COMPILER;

bool trigger_check(const char *text, GError **error);
bool allowance_check(const char *text, GError **error);

/* Whether such an event involves somebody else, whom it may be aimed at. */
bool when_has_other(When kind);
