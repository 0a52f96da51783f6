/* One character's stats, abilities, traits and the rest, with only the parts that it has. */
#pragma once

#include "ui/terminal/ui.h"

void sheet_fill(Ui *ui, Panel *panel);
/* How many rows the subject's would take in full, in a pane that wide. */
int sheet_rows(Ui *ui, int width);
