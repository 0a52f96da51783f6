/* The foot of the screen: what just happened or would, the move to undo, and the keys or prompt. */
#pragma once

#include "ui/terminal/ui.h"

void footer_draw(Ui *ui);
