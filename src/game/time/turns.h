/* Turns and rounds. Everyone is owed one turn a round, however the order changes. */
#pragma once

#include "base/few.h"
#include "game/act.h"

Rule play_next, play_delay, play_turn;

/* Forgets who has had a turn. */
void turns_forget(Timeline *time);

/* Settles the table, brings newcomers into the order, and moves on if the acting one has left. */
bool turns_settle(Scene *scene);
/* Adds those whose turn it is. */
void turns_acting(Few *acting, const Table *table);
/* Whose turn comes next, as things stand; or NULL if that is not known. */
const Character *turns_next(const Table *table);
/* Whether one who is in the order is still owed a turn in this round, and could take it. */
bool turn_is_to_come(const Table *table, const Character *who);
/* Whether nobody who can act is still owed a turn in this round. */
bool round_is_ending(const Table *table);
/* Whether a fight is on in which only one team is left standing. */
bool fight_is_decided(const Table *table);
