/* What stands in for the sheet when nobody is there. */
#pragma once

#include "ui/terminal/ui.h"

void welcome_fill(Ui *ui, Panel *panel);
