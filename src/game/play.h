/* The way in to the rules: acts in, events out. */
#pragma once

#include "game/act.h"

/* Every name and id in the act must exist. After a refusal, the table must be thrown away. */
bool game_play(Scene *scene, const Act *act);
/* Settles what follows from the acts of one move. */
bool game_end_move(Scene *scene);

/* Both at once, for a move of one act on a table that the last move has settled. */
bool game_move(Scene *scene, const Act *act);
