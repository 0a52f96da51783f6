#include "view/sheet.h"

#include "view/describe.h"
#include "view/outline.h"

#define OFFER(Type, member) INNER(RECORD, Type, member, OFFER_VIEW_SCHEMA)

const Schema ITEM_SCHEMA = DESCRIBE(
    "item", Item,
    CHOICE(Item, kind, "stat", "ability", "trait", "manifestation", "effect", "equipment",
           "condition", "thing", "choice", "fact"),
    CHOICE(Item, section, "stats", "abilities", "equipment", "things", "conditions", "traits",
           "manifestations", "avatar", "advocate"),
    VALUE(WHOLE, Item, number), VALUE(BOOL, Item, toggles), VALUE(BOOL, Item, on),
    VALUE(BOOL, Item, shapes), ALARM(Item, alarm), VALUE(TEXTS, Item, summaries),
    VALUE(TEXT, Item, text), VALUE(TEXT, Item, source), VALUE(TEXTS, Item, lines),
    INNER(RECORD, Item, gauge, GAUGE_SCHEMA), INNER(RECORD, Item, spare, GAUGE_SCHEMA),
    VALUE(WHOLE, Item, intensity), VALUE(WHOLE, Item, max_intensity), VALUE(WHOLE, Item, endurance),
    INNER(LIST, Item, growth, GAUGE_SCHEMA), OFFER(Item, use), OFFER(Item, more), OFFER(Item, less),
    OFFER(Item, buy_intensity), OFFER(Item, buy_endurance), OFFER(Item, roll), OFFER(Item, relief),
    INNER(LIST, Item, others, OFFER_VIEW_SCHEMA));

const Schema SHEET_SCHEMA = DESCRIBE(
    "sheet", Sheet, WHO(Sheet, id), VALUE(TEXT, Sheet, title), VALUE(TEXT, Sheet, note),
    ALARM(Sheet, alarm), VALUE(TEXT, Sheet, notes), VALUE(TEXT, Sheet, secrets),
    VALUE(TEXT, Sheet, values), VALUE(BOOL, Sheet, awaits_avatar), VALUE(BOOL, Sheet, can_build),
    VALUE(TEXT, Sheet, points), VALUE(TEXT, Sheet, channels), ALARM(Sheet, channel_alarm),
    VALUE(TEXTS, Sheet, excesses), INNER(LIST, Sheet, items, ITEM_SCHEMA),
    INNER(LIST, Sheet, facts, ITEM_SCHEMA), VALUE(TEXT, Sheet, advocate), OFFER(Sheet, learn),
    OFFER(Sheet, roll));

const Item *sheet_numbered(const Sheet *sheet, Whole number)
{
    if (sheet)
        EACH (const Item, item, sheet->items)
            if (item->number == number)
                return item;
    return NULL;
}

const Item *sheet_first(const Sheet *sheet, ItemKind kind)
{
    if (sheet)
        EACH (const Item, item, sheet->items)
            if (item->kind == kind)
                return item;
    return NULL;
}

/* The heading is added with the first line under it. */
static void add_section(const GPtrArray *items, Section section, const char **heading,
                        GPtrArray *outline)
{
    EACH (const Item, item, items) {
        if (item->section != section)
            continue;
        if (*heading)
            outline_add_heading(outline, g_steal_pointer(heading));
        EACH (const char, line, item->lines)
            outline_add(outline, 1 + (line_at > 0 || item->kind == ITEM_EFFECT), "%s", line);
    }
}

void sheet_outline(const Sheet *sheet, GPtrArray *outline)
{
    if (*sheet->values)
        outline_add(outline, 1, "%s", sheet->values);
    static const char *const HEADINGS[SECTIONS] = {"Stats",          "Abilities",  "Equipment",
                                                   "Items",          "Conditions", "Traits",
                                                   "Manifestations", "Avatar"};
    if (sheet->notes)
        outline_add(outline, 1, "%s", sheet->notes);
    if (sheet->secrets)
        outline_add(outline, 1, "Secret: %s", sheet->secrets);
    for (Section section = SECTION_STATS; section < SECTIONS; section++) {
        const char *heading = HEADINGS[section];
        if (section == SECTION_ADVOCATE && sheet->advocate)
            outline_add_heading(outline, sheet->advocate);
        add_section(sheet->items, section, &heading, outline);
        add_section(sheet->facts, section, &heading, outline);
    }
}
