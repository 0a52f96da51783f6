/* A simulated move as the commands that would make it at the table, with the same dice. */
#pragma once

#include "game/act.h"

void script_add(GPtrArray *script, const Table *table, const Act *act, const GArray *faces);
