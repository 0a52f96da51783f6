/* What a character chooses to do. These only look at the table; docs/simulating.md explains them.
 */
#pragma once

#include "simulate/cast.h"

typedef struct {
    const Table *table;
    const Cast *cast;
    const Character *who;
    Whole whim;               /* differs from turn to turn, and stands in for a die */
    GArray *targets, *pushes; /* room for those of the Act that is chosen */
} Situation;

/* The channel to drop to settle an overload. */
const Channel *tactics_relief(const Character *who);
/* Whether a channel has outlived everyone that it was for. */
bool tactics_drops(const Situation *situation, const Channel *channel);

/* Each of these fills in the act, if there is one to make. The first two cost no turn. */
bool tactics_guard(const Situation *situation, const char *trait, Act *act);
bool tactics_keep_up(const Situation *situation, const UseOption *option, Act *act);
bool tactics_act(const Situation *situation, Act *act);
