/* Where one option would do most good: on whom, from where, and at which space. */
#pragma once

#include "simulate/situation.h"

typedef struct {
    double worth;    /* on those that it reaches; 0 if there is nobody worth it */
    double to_user;  /* see worth_to_user */
    GArray *targets; /* the ids to name, if any; the caller's own */
    Space aim;       /* of its area, or NOWHERE */
    Space stand;     /* where its user must go first; NOWHERE if the act's own walk will do */
} Shot;

void shot_find(Situation *situation, const UseOption *option, Shot *shot);
/* For a reaction that answers `other`, which may be NULL. */
void shot_answering(Situation *situation, const UseOption *option, const Character *other,
                    Shot *shot);
/* The act, or the steps that must come before it. It borrows from the shot. */
Act shot_act(const Situation *situation, const UseOption *option, const Shot *shot);
