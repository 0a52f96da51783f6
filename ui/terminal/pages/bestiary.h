/* The bestiary: a searchable list, with the highlighted entry beside it. */
#pragma once

#include "ui/terminal/ui.h"

void bestiary_open(Ui *ui);
