/* The sheet's cursor, and what using the thing under it would do. */
#pragma once

#include "ui/terminal/ui.h"

/* These give NULL for no item. */
const SheetRow *sheet_row_at_cursor(const Ui *ui);
/* The item at the cursor if it is of this kind, or else the first that is. */
const SheetRow *sheet_row_nearest(const Ui *ui, SheetRowKind kind);
/* Moves the cursor to one of the subject's items, or to none. */
void sheet_row_select(Ui *ui, const SheetRow *item);
/* What using the item at the cursor would do, or "". */
const char *sheet_row_lookahead(Ui *ui);

/* Takes its offer, by way of the target picker if it needs one. */
void sheet_row_use(Ui *ui, const SheetRow *item);
