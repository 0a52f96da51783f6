/* Items: what is counted, handed over and looted. */
#pragma once

#include "game/act.h"

Rule play_give, play_take, play_pass, play_loot;

/* Rolls any count that a sheet gave as dice. */
bool items_roll_counts(Scene *scene, Character *who);
/* Moves what it carries to the table's spoils, if it is a fallen foe in sight. */
void items_gather_spoils(Scene *scene, Character *who);
/* Forgets those that have run out, unless their channel is still on. */
void items_settle(Character *who);
