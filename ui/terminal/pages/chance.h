/* The party's chance from here, which is worked out again after each move. For the GM alone. */
#pragma once

#include "ui/terminal/ui.h"

void chance_open(Ui *ui);
