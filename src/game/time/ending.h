#pragma once

/* The end of a fight: who leaves, and what everyone else lets go of. */

#include "game/act.h"

Rule play_end;
