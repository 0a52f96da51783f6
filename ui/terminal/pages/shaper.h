/* Shaping an ability: turn its rank, variables and restrictions, and watch the price. */
#pragma once

#include "ui/terminal/ui.h"

void shaper_open(Ui *ui);
