/* The whole party's gauges at once: every stat, and each pool that is in use. */
#pragma once

#include "ui/terminal/ui.h"

int party_rows(const Ui *ui, int width);
void party_fill(Ui *ui, Panel *panel);
