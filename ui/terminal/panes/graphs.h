/* The selected character's stats and pools over the fight, where a window has room. */
#pragma once

#include "ui/terminal/ui.h"

/* They take what a pane of so many rows can spare from the bottom of its box. Returns whether that
 * was enough. */
bool graphs_draw(Ui *ui, Box *box, int rows);
