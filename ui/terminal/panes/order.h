/* The turn order: everyone's health and conditions at a glance. */
#pragma once

#include "ui/terminal/ui.h"

void order_fill(Ui *ui, Panel *panel);
