/* The guided start: a page of picks for each game, beside the character that they make. */
#pragma once

#include "ui/terminal/ui.h"

/* Asks for a name first. */
void guide_start(Ui *ui);
void guide_open_for(Ui *ui, const SheetView *newcomer);
