/* A chase: each runner's speed, ground, gap, and who tires first. */
#pragma once

#include "game/state/table.h"
#include "view/filter.h"

/* Adds a Runner for each who runs, or whom this seat could set running, in order of arrival. */
void chase_describe(GPtrArray *runners, Sight sight);
