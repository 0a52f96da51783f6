/* Passing time on purpose: ticks, waits and rests. */
#pragma once

#include "game/act.h"

Rule play_wait;
