/* Choosing whom an ability reaches, with the odds beside each. */
#pragma once

#include "ui/terminal/action.h"

extern const Action PICKER_ACTIONS[];

/* Takes over `shape`. */
void picker_open(Ui *ui, Shape *shape);
