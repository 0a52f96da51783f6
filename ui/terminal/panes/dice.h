/* The latest roll, laid out as sums. */
#pragma once

#include "ui/terminal/ui.h"

void dice_fill(Ui *ui, Panel *panel);
/* How many rows it needs to show all of its card, at this width within its frame. */
int dice_rows(const DiceCard *card, int width);
