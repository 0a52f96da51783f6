/* Power rolls, and levelling up. */
#pragma once

#include "game/act.h"

Rule play_power, play_level_up;
