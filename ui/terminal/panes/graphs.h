/* The selected character's stats and pools over the fight, where a window has room. */
#pragma once

#include "ui/terminal/ui.h"

enum { GRAPHS_HEIGHT = 6 };

/* Whether the window is tall enough for them, and any has changed. */
bool graphs_are_worth_drawing(Ui *ui);
void graphs_draw(Ui *ui, Box box);
