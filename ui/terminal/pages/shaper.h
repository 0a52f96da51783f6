/* Shaping an ability: turn its rank, variables and restrictions, and watch the price. */
#pragma once

#include "ui/terminal/ui.h"

void shaper_open(Ui *ui);

/* Shapes a use whose targets are being picked, and then goes back to the picker. Takes over it. */
void shaper_open_on(Ui *ui, Shape *shape);
