/* Turns and rounds. Everyone is owed one turn a round, however the order changes. */
#pragma once

#include "base/few.h"
#include "game/act.h"

Rule play_next, play_delay, play_turn, play_end;

/* Settles the table, brings newcomers into the order, and moves on if the acting one has left. */
bool turns_settle(Scene *scene);
/* Adds those whose turn it is. */
void turns_acting(Few *acting, const Table *table);
/* Whether nobody who can act is still owed a turn in this round. */
bool round_is_ending(const Table *table);
/* Whether a fight is on in which one side has nobody standing. */
bool fight_is_decided(const Table *table);

/* Whether it has anybody who is not benched, down or yielded. The hidden count. */
bool side_is_standing(const Table *table, Side side);
