/* What the screen makes of the View's headlines: a flash, a bell, and news in the footer. */
#pragma once

#include "ui/terminal/ui.h"

/* Reacts to those that are new. Returns the id of one of the party who has just died, or 0. */
Whole flash_catch_up(Ui *ui, bool opening);
bool flash_is_on(const Ui *ui, Whole id);
/* The newest that still waits to be seen, or NULL; and how many do. */
const Headline *news_waiting(const Ui *ui, int *count);
void news_dismiss_one(Ui *ui);
void news_dismiss_all(Ui *ui);
