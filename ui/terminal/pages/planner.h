/* The collaboration planner: tick members on and off, and see what the group would put out. */
#pragma once

#include "ui/terminal/ui.h"

void planner_open(Ui *ui);
