/* The whole log, searchable. */
#pragma once

#include "ui/terminal/ui.h"

void log_open(Ui *ui);
