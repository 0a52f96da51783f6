/* The sheet's cursor, and what using the thing under it would do. */
#pragma once

#include "ui/terminal/ui.h"

/* These give NULL for no item. */
const Item *item_at_cursor(const Ui *ui);
/* The item at the cursor if it is of this kind, or else the first that is. */
const Item *item_nearest(const Ui *ui, ItemKind kind);
/* Moves the cursor to one of the subject's items, or to none. */
void item_select(Ui *ui, const Item *item);
/* What using the item at the cursor would do, or "". */
const char *item_lookahead(Ui *ui);

/* Takes its offer, by way of the target picker if it needs one. */
void item_use(Ui *ui, const Item *item);
