/* The latest moves, to pick one to amend or retract. */
#pragma once

#include "ui/terminal/ui.h"

void history_open(Ui *ui);
