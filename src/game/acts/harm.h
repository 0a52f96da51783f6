/* Taking from a stat and giving back, and the items that change its maximum. */
#pragma once

#include "game/act.h"

Rule play_hit, play_heal, play_temp, play_refill, play_wear;
