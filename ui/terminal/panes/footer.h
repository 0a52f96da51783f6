/* The foot of the screen: what just happened or would, the move to undo, and the keys or prompt. */
#pragma once

#include "ui/terminal/ui.h"

void footer_draw(Ui *ui);
/* With the news and the reaction that stay until they are answered, and so must hide nothing. */
int footer_height(Ui *ui);
