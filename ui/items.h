/* The things on a sheet that the cursor stops at, and what using each one means. */
#pragma once

#include "ui/ui.h"

typedef enum {
    ITEM_STAT,
    ITEM_ABILITY,
    ITEM_TRAIT,
    ITEM_MANIFESTATION,
    ITEM_EFFECT,
    ITEM_EQUIPMENT,
    ITEM_CONDITION
} ItemKind;

typedef struct {
    ItemKind kind;
    const Record *record; /* NULL for no item */
    const Record *parent; /* an effect's Manifestation */
    int number;           /* abilities count from 1, Tatha's and then Manifest's; 0 for the rest */
    int place;
} Item;

/* In the order that they are drawn. `who` may be NULL. */
GArray *items_of(const Character *who);
Item item_at_cursor(const Ui *ui);
Item item_numbered(const Character *who, int number);
/* The item at the cursor if it is of this kind, or else the first that is. */
Item item_nearest(const Ui *ui, ItemKind kind);

/* Runs that command, or asks for the words. */
void item_use(Ui *ui, const Character *who, Item item);
/* What using the item at the cursor would do, or "". */
const char *item_lookahead(Ui *ui);
