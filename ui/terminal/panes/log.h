/* The last headlines of the log. */
#pragma once

#include "ui/terminal/ui.h"

void headline_draw(const Ui *ui, Panel *panel, const Headline *headline, bool with_working);
void log_fill(Ui *ui, Panel *panel);
