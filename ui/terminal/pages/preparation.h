/* The way in to every form. */
#pragma once

#include "ui/terminal/ui.h"

void preparation_open(Ui *ui);
