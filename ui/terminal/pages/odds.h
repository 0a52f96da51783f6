/* Exact odds as bars. They are worked out in a child process, so the keys and the clock go on. */
#pragma once

#include "ui/terminal/ui.h"

void odds_open(Ui *ui, const char *text);
