/* The top line: the table, the round, and the live clock. */
#pragma once

#include "ui/terminal/ui.h"

void header_draw(Ui *ui);
