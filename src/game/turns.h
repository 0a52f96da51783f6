/* The turn order, and rounds. */
#pragma once

#include "game/act.h"

Rule play_next, play_end, play_roll_order, play_initiative, play_move;

/* Puts `who` where its initiative belongs. */
void turns_place(Table *table, const Character *who);
/* Settles the table, brings newcomers into the order, and moves on if the acting one has left. */
bool turns_settle(Scene *scene);
