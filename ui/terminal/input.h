/* Hands input to whichever of the prompt, the front page and the panes it is for. */
#pragma once

#include "ui/terminal/ui.h"

void input_key(Ui *ui, const char *key);
void input_paste(Ui *ui, const char *text);
/* A click, or with `turn`, the wheel. */
void input_mouse(Ui *ui, int x, int y, int turn);
