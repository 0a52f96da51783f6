/* Drawing on the map that is out: type a terrain's mark, or click with the last one. */
#pragma once

#include "ui/terminal/action.h"

extern const Action DRAWING_ACTIONS[];

void drawing_open(Ui *ui, Space cursor);
