/* Overpowering and Contests: the drains that Tatha ties to a channel, or to a rival. */
#pragma once

#include "game/act.h"

Rule play_overpower, play_contest;
