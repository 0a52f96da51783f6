/* The ways of working out one term of dice. Private to the odds' files. */
#pragma once

#include "dice/distribution.h"

typedef enum {
    METHOD_SUM,    /* no keep or drop: every die is independent */
    METHOD_END,    /* the sum of the highest few, or the lowest */
    METHOD_WINDOW, /* dice from the middle of the order, or successes among those kept */
    METHOD_POOLS,  /* anything else: follow each possible set of dice */
} Method;

Method method_for(const Term *term);
/* Which dice, in rising order, all the keeps and drops leave. */
Range method_kept(const Term *term);
/* How many explosions of a die are followed; 0 if none can happen. */
int method_explosion_depth(const Term *term);
/* One die's faces after a reroll or a clamp; after `cs`, 1 or 0. */
Distribution *method_modify(const Distribution *faces, const Term *term, const Modifier *modifier);
