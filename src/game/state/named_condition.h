/* What every condition of one name does. */
#pragma once

#include "game/state/ability.h"

typedef struct {
    RECORD_HEAD;
    char *text, *does, *ends;
    const Effect *effect;
    const Test *test;
    Gives gives;
    bool stacks;
    GPtrArray *triggers; /* of Ability */
} NamedCondition;

extern const Schema NAMED_CONDITION_SCHEMA;
