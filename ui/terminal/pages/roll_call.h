/* Calling for a save or a check: who, what, against how much, and what it does. */
#pragma once

#include "ui/terminal/action.h"

extern const Action ROLL_CALL_ACTIONS[];

void roll_call_open(Ui *ui);
