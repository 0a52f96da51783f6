/* The overload chooser. It takes no keys of its own, so it never takes them from a typist. */
#pragma once

#include "ui/terminal/ui.h"

int overload_rows(const SheetView *who);
void overload_fill(Ui *ui, Panel *panel);
