/* Whoever has just been hurt stands out for a moment. */
#pragma once

#include "ui/terminal/ui.h"

/* Compares a new View with the last. */
void flash_catch_up(Ui *ui);
bool flash_is_on(const Ui *ui, Whole id);
