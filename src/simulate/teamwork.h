/* Whether to work an ability with allies, each of whom gives up its act for it. */
#pragma once

#include "simulate/shots.h"

/* Whether it has yet to make the act of its present or its coming turn in this round. */
bool has_act_to_make(const Table *table, const Character *who);

/* Finds a collaboration that is worth more than `alone` and what its partners would do apart.
 * Fills in `members`, of Partner, and the shot; or returns NULL. */
const UseOption *teamwork_find(Situation *situation, double alone, GArray *members, Shot *shot);
