/* What each verb does to one character, once its amount is known. */
#pragma once

#include "game/acts/effect.h"
#include "game/scene.h"

/* Where clauses come from, and what they have come to on one character. */
typedef struct {
    const Character *user;
    const char *name;
    Channel *channel; /* holds what is inflicted with no amount; may be NULL */
    bool aimed;       /* it is an act's, and not a condition's */
    bool halved;
    Whole dealt, drained; /* the second is of health */
} Impact;

/* Any but `use`. With no target, it is announced. `amount` is UNSET if the clause has none. */
bool clause_apply(Scene *scene, Impact *impact, const Clause *clause, Whole amount,
                  Character *target);
