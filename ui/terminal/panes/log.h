/* The last lines of the log, and the latest roll. */
#pragma once

#include "ui/terminal/ui.h"

void log_line_draw(const Ui *ui, Panel *panel, const LogLine *line);
void log_fill(Ui *ui, Panel *panel);
void dice_fill(Ui *ui, Panel *panel);

/* How many rows the dice pane needs to show all of its card, at this width within its frame. */
int dice_rows(const DiceCard *card, int width);
