/* A chase in full: each runner's speed, ground covered, gap, and who tires first. */
#pragma once

#include "ui/terminal/ui.h"

void chase_open(Ui *ui);
