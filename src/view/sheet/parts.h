/* What the files that fill in a SheetView share. */
#pragma once

#include "view/filter.h"
#include "view/sheet/sheet.h"

typedef struct {
    SheetView *sheet;
    Sight sight;
    const Character *who;
    Whole numbered; /* abilities so far */
} Describing;

static inline SheetRow *add_sheet_row(const Describing *describing, SheetRowKind kind,
                                      Section section, const char *name)
{
    SheetView *sheet = describing->sheet;
    SheetRow *item =
        APPEND(SheetRow, kind == ROW_FACT ? sheet->facts : sheet->items, &SHEET_ROW_SCHEMA, name);
    item->kind = kind;
    item->section = section;
    item->alarm = ALARM_NONE;
    return item;
}

static inline Offer *add_offer(GPtrArray *offers, const char *label)
{
    return APPEND(Offer, offers, &OFFER_VIEW_SCHEMA, label);
}
