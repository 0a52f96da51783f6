/* The map as a page: to look it over, and to move on it. */
#pragma once

#include "ui/terminal/ui.h"

/* With no map out, the GM is asked which to lay. */
void map_open(Ui *ui);
/* A click on the main screen's pane. */
void map_click_from_outside(Ui *ui, Space space);
/* Lists the terrain that is on the map, or with `all`, that could be. `marked` may be NULL. */
void legend_draw(Ui *ui, Panel *panel, bool all, const LegendRow *marked);
