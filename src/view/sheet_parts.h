/* What the files that fill in a Sheet share. */
#pragma once

#include "view/filter.h"
#include "view/sheet.h"

typedef struct {
    Sheet *sheet;
    Sight sight;
    const Character *who;
    Whole numbered; /* abilities so far */
} Describing;

static inline Item *add_item(const Describing *describing, ItemKind kind, Section section,
                             const char *name)
{
    Sheet *sheet = describing->sheet;
    Item *item = APPEND(Item, kind == ITEM_FACT ? sheet->facts : sheet->items, &ITEM_SCHEMA, name);
    item->kind = kind;
    item->section = section;
    item->alarm = ALARM_NONE;
    return item;
}

static inline Offer *add_offer(GPtrArray *offers, const char *label)
{
    return APPEND(Offer, offers, &OFFER_VIEW_SCHEMA, label);
}
