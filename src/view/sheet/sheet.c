#include "view/sheet/sheet.h"

#include "view/describe.h"
#include "view/outline.h"

#define OFFER(Type, member) INNER(RECORD, Type, member, OFFER_VIEW_SCHEMA)

const Schema SHEET_ROW_SCHEMA = DESCRIBE(
    SheetRow,
    CHOICE(SheetRow, kind, "stat", "ability", "trait", "manifestation", "effect", "equipment",
           "condition", "thing", "choice", "fact"),
    CHOICE(SheetRow, section, "stats", "abilities", "equipment", "things", "conditions", "traits",
           "manifestations", "avatar", "advocate"),
    VALUE(WHOLE, SheetRow, number), VALUE(BOOL, SheetRow, toggles), VALUE(BOOL, SheetRow, on),
    VALUE(BOOL, SheetRow, shapes), CHOICE(SheetRow, prompting, "none", "trigger", "reaction"),
    VALUE(BOOL, SheetRow, waits), ALARM(SheetRow, alarm), VALUE(TEXTS, SheetRow, summaries),
    VALUE(TEXT, SheetRow, text), VALUE(TEXT, SheetRow, effect), VALUE(TEXT, SheetRow, caution),
    VALUE(TEXT, SheetRow, source), VALUE(TEXTS, SheetRow, lines),
    INNER(RECORD, SheetRow, gauge, GAUGE_SCHEMA), INNER(RECORD, SheetRow, spare, GAUGE_SCHEMA),
    VALUE(WHOLE, SheetRow, intensity), VALUE(WHOLE, SheetRow, max_intensity),
    VALUE(WHOLE, SheetRow, endurance), INNER(LIST, SheetRow, growth, GAUGE_SCHEMA),
    OFFER(SheetRow, use), OFFER(SheetRow, more), OFFER(SheetRow, less),
    OFFER(SheetRow, buy_intensity), OFFER(SheetRow, buy_endurance), OFFER(SheetRow, roll),
    OFFER(SheetRow, relief), INNER(LIST, SheetRow, others, OFFER_VIEW_SCHEMA));

const Schema SHEET_VIEW_SCHEMA = DESCRIBE(
    SheetView, WHO(SheetView, id), VALUE(TEXT, SheetView, title), VALUE(TEXT, SheetView, note),
    ALARM(SheetView, alarm), VALUE(TEXT, SheetView, notes), VALUE(TEXT, SheetView, secrets),
    VALUE(TEXT, SheetView, values), VALUE(TEXTS, SheetView, modifiers),
    VALUE(BOOL, SheetView, awaits_avatar), VALUE(BOOL, SheetView, can_build),
    VALUE(BOOL, SheetView, is_newcomer), VALUE(TEXT, SheetView, points),
    VALUE(TEXT, SheetView, channels), ALARM(SheetView, channel_alarm),
    VALUE(TEXTS, SheetView, excesses), INNER(LIST, SheetView, items, SHEET_ROW_SCHEMA),
    INNER(LIST, SheetView, facts, SHEET_ROW_SCHEMA), VALUE(TEXT, SheetView, advocate),
    OFFER(SheetView, learn), OFFER(SheetView, roll), OFFER(SheetView, resume));

const SheetRow *sheet_numbered(const SheetView *sheet, Whole number)
{
    if (sheet)
        EACH (const SheetRow, item, sheet->items)
            if (item->number == number)
                return item;
    return NULL;
}

const SheetRow *sheet_first(const SheetView *sheet, SheetRowKind kind)
{
    if (sheet)
        EACH (const SheetRow, item, sheet->items)
            if (item->kind == kind)
                return item;
    return NULL;
}

GStrv notes_paragraphs(const char *notes)
{
    enum { SHORT = 36 };
    g_auto(GStrv) parts = g_strsplit(notes ? notes : "", " · ", -1);
    g_autoptr(GString) text = g_string_new("");
    for (char **part = parts; *part; part++)
        text_append(text,
                    part > parts && text_width(*part) <= SHORT && text_width(part[-1]) <= SHORT
                        ? " · "
                        : "\n",
                    "%s", *part);
    return g_strsplit(text->str, "\n", -1);
}

/* The heading is added with the first line under it. */
static void add_section(const GPtrArray *items, Section section, const char **heading,
                        GPtrArray *outline)
{
    EACH (const SheetRow, item, items) {
        if (item->section != section)
            continue;
        if (*heading)
            outline_add_heading(outline, g_steal_pointer(heading));
        EACH (const char, line, item->lines)
            outline_add(outline, 1 + (line_at > 0 || item->kind == ROW_EFFECT), "%s", line);
    }
}

void sheet_outline(const SheetView *sheet, GPtrArray *outline)
{
    if (*sheet->values)
        outline_add(outline, 1, "%s", sheet->values);
    EACH (const char, modifier, sheet->modifiers)
        outline_add(outline, 1, "%s", modifier);
    static const char *const HEADINGS[SECTIONS] = {"Stats",          "Abilities",  "Equipment",
                                                   "Items",          "Conditions", "Traits",
                                                   "Manifestations", "Avatar"};
    g_auto(GStrv) notes = notes_paragraphs(sheet->notes);
    for (char **note = notes; *note; note++)
        outline_add(outline, 1, "%s", *note);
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
