/* Taking from a stat and giving back, and the items that change its maximum. */
#pragma once

#include "game/act.h"

Rule play_hit, play_heal, play_refill, play_wear;

void harm_deal(Scene *scene, Character *who, Stat *stat, Whole amount);
void harm_heal(Scene *scene, Character *who, Stat *stat, Whole amount);
