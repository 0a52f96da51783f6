/* Where each pane goes, for each kind of seat and size of window. */
#pragma once

#include "ui/terminal/ui.h"

bool layout_is_too_small(const Ui *ui);
void layout_draw(Ui *ui);
