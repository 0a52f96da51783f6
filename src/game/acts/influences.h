/* The modifiers that a character has just now, and where each comes from. */
#pragma once

#include "base/few.h"
#include "game/state/table.h"

typedef struct {
    const Gives *gives;
    const char *source;
    const Character *owner; /* whose sheet its amounts read: a channel's user, or else the bearer */
    const Channel *channel; /* if it is one */
    const Condition *condition; /* likewise */
    bool secret;                /* players don't know of it */
} Influence;

typedef struct {
    Influence *all;
    guint len;
    Influence first[FEW];
} Influences;

/* Its own, its equipment's, its conditions', and the channels' on it. */
void influences_gather(Influences *influences, const Table *table, const Character *who,
                       bool without_secrets);

static inline void influences_clear(Influences *influences)
{
    if (influences->all != influences->first)
        g_free(influences->all);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Influences, influences_clear)

/* Declares them, and gathers them. */
#define INFLUENCES_NEW(name, ...)                                                                  \
    g_auto(Influences) name;                                                                       \
    influences_gather(&(name), __VA_ARGS__)
#define EACH_INFLUENCE(influence, of)                                                              \
    EACH_OF (const Influence, influence, (of)->len, &(of)->all[influence##_at])

/* A list of Tally: its values with their modifiers. */
GPtrArray *character_values(const Table *table, const Character *who);
/* The name of what makes it immune to a kind of damage or a condition, or NULL. Immunity to
 * Frightened also stops "Frightened (Wis 16)". */
const char *immunity_to(const Table *table, const Character *who, const char *name);
bool character_is_helpless(const Table *table, const Character *who);
/* NULL if its name is not defined. */
const NamedCondition *condition_meaning(const Table *table, const Condition *condition);

/* Of a condition and its twins, only the one of the higher level does what its name means. */
bool condition_is_eclipsed(const Character *who, const Condition *condition);
