/* A chase at a glance: who leads, how fast each goes, and the gaps. */
#pragma once

#include "ui/terminal/ui.h"

int chase_rows(const View *view);
void chase_fill(Ui *ui, Panel *panel);
