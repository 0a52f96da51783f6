/* All of one character: growth as bars, then the whole sheet with the advocate's ledger. */
#pragma once

#include "ui/terminal/ui.h"

void full_sheet_open(Ui *ui, Whole id);
