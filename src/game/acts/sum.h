/* An amount as it is rolled and modified, with the parts that show how. */
#pragma once

#include "game/acts/scope.h"

typedef struct {
    Whole total;
    Whole natural;   /* what its first d20 counts as, or 0 */
    Chronicle parts; /* all zero until there is one */
    bool has_dice, is_compound, is_modified;
    bool read_secret; /* its working has a number that players don't know */
    bool secret;      /* its total would give away something that players don't know */
} Sum;

static inline void sum_clear(Sum *sum)
{
    if (sum->parts.events)
        chronicle_clear(&sum->parts);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sum, sum_clear)

/* Starts the sum. `part` is PART_WORKING or PART_AGAINST. */
bool sum_roll(Sum *sum, const Scope *scope, const Expression *amount, EventKind part);
/* The same for the left side of a test. `target` is NULL unless it is an attack. */
bool sum_roll_test(Sum *sum, const Scope *scope, const Expression *amount, const Character *target);
/* An inflicted condition's level, if the clause gives one. */
bool sum_roll_level(const Scope *scope, const Clause *clause, Whole *level);
bool sum_add_modifiers(Sum *sum, Scene *scene, const Character *bearer, Adds which);
/* Tells its parts and then, unless that is plain to see, its total. */
void sum_tell(const Sum *sum, Scene *scene, const Character *whose);
void sum_tell_parts(const Sum *sum, Scene *scene);
