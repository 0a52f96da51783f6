/* One character's stats, abilities, traits and the rest, with only the parts that it has. */
#pragma once

#include "ui/terminal/ui.h"

void sheet_fill(Ui *ui, Panel *panel);
/* How many rows it would take, at most, in a pane that wide. */
int sheet_rows(const SheetView *sheet, int width);
