/* The modifiers that a character has just now, and where each comes from. */
#pragma once

#include "game/table.h"

typedef struct {
    const Gives *gives;
    const char *source;
    const Character *owner; /* whose sheet its amounts read: a channel's user, or else the bearer */
    const Channel *channel; /* if it is one */
    const Condition *condition; /* likewise */
    bool secret;                /* players don't know of it */
} Influence;

/* A GArray of Influence: its own, its equipment's, its conditions', and the channels' on it. */
GArray *influences_on(const Table *table, const Character *who);
#define EACH_INFLUENCE(influence, array)                                                           \
    EACH_OF(const Influence, influence, (array)->len,                                              \
            &g_array_index(array, Influence, influence##_at))

/* A list of Tally: its values with their modifiers. */
GPtrArray *character_values(const Table *table, const Character *who);
/* The name of what makes it immune to a kind of damage or a condition, or NULL. */
const char *immunity_to(const Table *table, const Character *who, const char *name);
bool character_is_helpless(const Table *table, const Character *who);
/* NULL if its name is not defined. */
const NamedCondition *condition_meaning(const Table *table, const Condition *condition);
