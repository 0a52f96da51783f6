/* Choosing whom an ability reaches, with the odds beside each. */
#pragma once

#include "ui/terminal/ui.h"

/* Takes over `shape`. */
void picker_open(Ui *ui, Shape *shape);
