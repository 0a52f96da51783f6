/* The map as a page: to look it over, and to move on it. */
#pragma once

#include "ui/terminal/action.h"

extern const Action MAP_ACTIONS[];

/* With no map out, the GM is asked which to lay. */
void map_open(Ui *ui);
/* A click on the main screen's pane. */
void map_click_from_outside(Ui *ui, Space space);
