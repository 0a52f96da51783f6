/* The turn order: everyone's health and conditions at a glance. */
#pragma once

#include "ui/terminal/ui.h"

void order_fill(Ui *ui, Panel *panel);

/* About how many rows it takes with nothing folded. */
int order_rows(const View *view);
