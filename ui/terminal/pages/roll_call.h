/* Calling for a save or a check: who, what, against how much, and what it does. */
#pragma once

#include "ui/terminal/ui.h"

void roll_call_open(Ui *ui);
