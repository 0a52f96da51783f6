/* What a character chooses to do. These only look at the table; docs/simulating.md explains them.
 */
#pragma once

#include "simulate/situation.h"

/* An act that has been chosen, and the lists that it borrows. */
typedef struct {
    Act act;
    GArray *targets, *pushes, *members;
    GArray *weights; /* room to weigh the options in */
} Choice;

Choice choice_new(void);
void choice_clear(Choice *choice);

/* The channel to drop to settle an overload. */
const Channel *tactics_relief(const Character *who);
/* Whether a channel has outlived everyone that it was for. */
bool tactics_drops(const Table *table, const Character *who, const Channel *channel);

/* Each of these fills in the choice, if there is one to make. The first three cost no turn. */
bool tactics_guard(const Situation *situation, const char *trait, Choice *choice);
bool tactics_keep_up(Situation *situation, Choice *choice);
bool tactics_react(Situation *situation, Choice *choice);
/* It may be the steps that must come before the act. */
bool tactics_act(Situation *situation, Choice *choice);
