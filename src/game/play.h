/* The way in to the rules: acts in, events out. */
#pragma once

#include "game/act.h"

/* Checks it, plays it and settles it. After a refusal, the move must be taken back. */
bool game_play(Scene *scene, const Act *act);
/* Ends a move of one act or several: seats newcomers, and moves on if the acting one has left. */
bool game_end_move(Scene *scene);

/* Both at once. */
bool game_move(Scene *scene, const Act *act);
