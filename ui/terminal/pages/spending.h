/* The builder's second half: buying steps of traits with discretionary points. */
#pragma once

#include "ui/terminal/ui.h"

void spending_open(Ui *ui, Whole id);
