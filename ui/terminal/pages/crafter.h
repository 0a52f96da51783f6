/* Making an ability by picking, beside its description and its odds. */
#pragma once

#include "ui/terminal/ui.h"

/* For the selected character. Asks for a name first. */
void crafter_start(Ui *ui);
