#include "ui/terminal/panes/sheet.h"

#include "ui/terminal/draw/bar.h"
#include "ui/terminal/items.h"

#include <string.h>

typedef struct {
    Ui *ui;
    Panel *panel;
    const SheetView *sheet;
    int name_width, digits;
    int columns;          /* of abilities */
    const SheetRow *knob; /* the trait that + and - turn */
} Layout;

/* One row for all stats, there even while nothing is on, so that a toggle moves nothing. */
static void draw_channels(const Layout *layout)
{
    static const Role BY_ALARM[] = {[ALARM_QUIET] = ROLE_DIM,
                                    [ALARM_NONE] = ROLE_CHANNEL,
                                    [ALARM_WARNING] = ROLE_WARNING,
                                    [ALARM_DANGER] = ROLE_DANGER};
    layout->panel->choice = NO_CHOICE;
    if (*layout->sheet->values)
        row_print(panel_row(layout->panel), ROLE_PLAIN, " %s", layout->sheet->values);
    if (layout->sheet->channels)
        panel_paragraph(layout->panel, " ", BY_ALARM[layout->sheet->channel_alarm],
                        layout->sheet->channels);
}

/* Starts the choice at the pen: its key, its mark and its name. */
static void draw_numbered(const Layout *layout, const SheetRow *item, int width)
{
    Row *row = &layout->panel->row;
    const Role role = item->on ? ROLE_CHANNEL : ROLE_PLAIN;
    const bool chosen = panel_choice(layout->panel) && layout->panel->focused;
    row_text(row, ROLE_ACCENT, chosen ? "›" : " ");
    row_repeat(row, ROLE_ACCENT, item->number <= 9 ? (gunichar)('0' + item->number) : ' ', 1);
    row_text(row, role, item->on ? " ● " : item->toggles ? " ○ " : "   ");
    row->highlighted = chosen;
    row_field(row, role, width, item->name);
    row->highlighted = false;
    row_text(row, ROLE_PLAIN, " ");
}

static const char *fitting_summary(const SheetRow *item, int room)
{
    EACH (const char, summary, item->summaries)
        if (text_width(summary) <= room || summary_at + 1 == item->summaries->len)
            return summary;
    return "";
}

static void draw_ability(const Layout *layout, const SheetRow *item)
{
    const int column = (int)(item->number - 1) % layout->columns;
    const int width = layout->panel->width / layout->columns;
    Row *row = column == 0 ? panel_plain_row(layout->panel) : &layout->panel->row;
    row_pad_to(row, column * width);
    const int briefest = text_width(fitting_summary(item, 0));
    draw_numbered(layout, item, CLAMP(width - 6 - CLAMP(briefest, 7, 10), 6, 12));
    const int room = (column + 1) * width - row->used;
    const char *summary = fitting_summary(item, room);
    if (layout->columns == 1 && item->text && strcmp(item->text, summary) != 0 &&
        room > text_width(summary) + 10)
        summary = ui_format(layout->ui, "%s · %s", summary, item->text);
    row_field(row, item->on ? ROLE_CHANNEL : ROLE_DIM, room, summary);
}

static void draw_pool(const Layout *layout, Row *row, const Gauge *pool, int bar)
{
    const double sweep = ui_sweep(layout->ui);
    row_text(row, ROLE_DIM, pool->kind == GAUGE_ENDURANCE ? "end " : "bur ");
    row_bar(row, bar, bar_of(pool, sweep));
    row_print(row, ROLE_PLAIN, " %5s", gauge_text(pool, sweep).text);
}

static Role outlook_role(const SheetRow *trait)
{
    if (trait->alarm > ALARM_NONE)
        return trait->alarm == ALARM_DANGER ? ROLE_DANGER : ROLE_WARNING;
    return trait->on ? gauge_role(&trait->gauge) : ROLE_DIM;
}

/* The pool that pays gets the long bar. A trait at rest with nothing to tell takes one row. */
static void draw_trait(const Layout *layout, const SheetRow *trait)
{
    enum { POOL_TEXT = 10, SHORT_BAR = 6, WIDEST_BAR = 56 };
    Row *row = panel_choice_row(layout->panel, ROLE_PLAIN, layout->name_width, trait->name);
    row_print(row, trait->intensity > 0 ? ROLE_STRONG : ROLE_DIM, "%2lld", trait->intensity);
    row_print(row, ROLE_DIM, "/%-2lld", trait->max_intensity);
    row_text(row, ROLE_ACCENT, trait == layout->knob ? "± " : "  ");
    draw_pool(layout, row, &trait->gauge, MIN(row_room(row) - POOL_TEXT, WIDEST_BAR));
    const int end = row->used;
    if (trait != layout->knob && trait->alarm == ALARM_QUIET)
        return;
    row = panel_row(layout->panel);
    row_print(row, outlook_role(trait), "   %s", fitting_summary(trait, 0));
    const int bar = MIN(end - row->used - POOL_TEXT - 1, end > 60 ? 2 * SHORT_BAR : SHORT_BAR);
    if (bar >= 0) {
        row_pad_to(row, end - POOL_TEXT - bar);
        draw_pool(layout, row, &trait->spare, bar);
    }
}

static void draw_item(const Layout *layout, const SheetRow *item)
{
    Panel *panel = layout->panel;
    if (item->kind == ROW_ABILITY) {
        draw_ability(layout, item);
    } else if (item->kind == ROW_TRAIT) {
        draw_trait(layout, item);
    } else if (item->kind == ROW_EFFECT) {
        panel_plain_row(panel);
        draw_numbered(layout, item, 12);
        row_text(&panel->row, ROLE_DIM, fitting_summary(item, row_room(&panel->row)));
    } else {
        Row *row = panel_choice_row(panel,
                                    item->kind == ROW_CONDITION ? ROLE_NOTE
                                    : item->kind == ROW_CHOICE  ? ROLE_GOOD
                                                                : ROLE_PLAIN,
                                    layout->name_width, item->name);
        if (item->kind == ROW_STAT)
            row_stat(row, &item->gauge, ui_sweep(layout->ui), layout->digits);
        if (item->toggles)
            row_text(row, item->on ? ROLE_PLAIN : ROLE_DIM, item->on ? "● " : "○ ");
        row_text(row, ROLE_DIM, fitting_summary(item, row_room(row)));
    }
}

static void measure(Layout *layout)
{
    const GPtrArray *items = layout->sheet->items;
    int abilities = 0;
    EACH (const SheetRow, item, items) {
        abilities += item->kind == ROW_ABILITY;
        if (item->number == 0)
            layout->name_width = MAX(layout->name_width, text_width(item->name));
        if (item->kind == ROW_STAT)
            layout->digits =
                MAX(layout->digits, (int)strlen(digits_text(item->gauge.max / POINT).text));
    }
    layout->name_width = MIN(layout->name_width, layout->panel->width / 5 + 1);
    layout->columns = (int)items->len + 4 > layout->panel->box.height - 2 && abilities > 1 &&
                              layout->panel->width >= 36
                          ? 2
                          : 1;
}

int sheet_rows(const SheetView *sheet, int width)
{
    enum { FOR_VALUES_AND_CHANNELS = 2, MARGINS = 12 };
    int rows = FOR_VALUES_AND_CHANNELS + sheet->awaits_avatar + (sheet->secrets != NULL);
    EACH (const SheetRow, item, sheet->items)
        rows += 1 + (item->kind == ROW_TRAIT);
    return rows + (sheet->notes ? 2 + text_width(sheet->notes) / (width - MARGINS) : 0);
}

void sheet_fill(Ui *ui, Panel *panel)
{
    const SheetView *sheet = ui_subject(ui);
    Layout layout = {
        ui, panel, sheet, .name_width = 6, .digits = 2, .knob = sheet_row_nearest(ui, ROW_TRAIT)};
    measure(&layout);
    panel_title(panel, sheet->name, sheet->alarm == ALARM_DANGER ? ROLE_DANGER : ROLE_NOTE,
                sheet->note);
    if (sheet->awaits_avatar)
        panel_paragraph(panel, " ", ROLE_WARNING, "B builds the next avatar.");
    EACH (const SheetRow, item, sheet->items) {
        const SheetRow *next =
            item_at + 1 < sheet->items->len ? sheet->items->pdata[item_at + 1] : NULL;
        draw_item(&layout, item);
        if (item->kind == ROW_STAT && (!next || next->kind != ROW_STAT))
            draw_channels(&layout);
    }
    panel->choice = NO_CHOICE;
    if (sheet->secrets && !ui_is_gm(ui))
        panel_paragraph(panel, " Secret: ", ROLE_NOTE, sheet->secrets);
    if (sheet->notes && panel->rows + 2 < panel->box.height - 2) {
        panel_row(panel);
        panel_paragraph(panel, " ", ROLE_DIM, sheet->notes);
    }
}
