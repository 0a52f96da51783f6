/* The character builder: pick professions and levels, and watch each trait add up. */
#pragma once

#include "ui/terminal/ui.h"

/* With no character, it asks for a new one's name. */
void builder_open(Ui *ui, const SheetView *who);
