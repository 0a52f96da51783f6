#include "ui/terminal/panes/sheet.h"

#include "base/text.h"
#include "ui/terminal/draw/bar.h"
#include "ui/terminal/items.h"

#include <string.h>

/* The fullest that fits the pane is drawn. The row at the cursor is always in full. */
typedef enum { DETAIL_ONE_ROW, DETAIL_EFFECTS, DETAIL_FULL } Detail;

typedef struct {
    Ui *ui;
    Panel *panel;
    const SheetView *sheet;
    Detail detail;
    int wrapped; /* how many of the first items may take more than one row */
    int name_width, ability_width, number_width, digits;
    const SheetRow *knob; /* the trait that + and - turn */
} Layout;

/* Wraps text from the pen onwards, and keeps its parts whole where it can. */
static void draw_flowing(const Layout *layout, Role role, int indent, const char *text)
{
    Panel *panel = layout->panel;
    g_auto(GStrv) parts = g_strsplit(text, " · ", -1);
    bool fresh = true;
    for (char **part = parts; *part; part++) {
        const char *rest = *part;
        if (!fresh && cells_wide(rest, panel->row.ascii) + 3 > row_room(&panel->row))
            row_pad_to(panel_row(panel), indent);
        else if (!fresh)
            row_text(&panel->row, ROLE_DIM, " · ");
        for (fresh = false; *rest;) {
            const char *end = line_end(rest, MAX(row_room(&panel->row), 1), panel->row.ascii);
            row_text(&panel->row, role, ui_keep(layout->ui, g_strndup(rest, end - rest)));
            rest = end + (*end == ' ' || *end == '\n');
            if (*rest)
                row_pad_to(panel_row(panel), indent);
        }
    }
}

/* As many of its words as fit, and a mark if there are more. */
static void draw_clipped(const Layout *layout, Role role, const char *text)
{
    Row *row = &layout->panel->row;
    if (cells_wide(text, row->ascii) <= row_room(row)) {
        row_text(row, role, text);
        return;
    }
    g_autofree char *kept =
        g_strndup(text, line_end(text, MAX(1, row_room(row) - 1), row->ascii) - text);
    if (g_str_has_suffix(kept, " ·"))
        *g_strrstr(kept, " ·") = '\0';
    row_print(row, role, "%s…", kept);
}

static bool is_at_cursor(const Layout *layout, const SheetRow *item)
{
    return layout->ui->focus == AREA_SHEET && sheet_row_at_cursor(layout->ui) == item;
}

/* A condition's summary says so already. */
static const char *what_it_does(const SheetRow *item)
{
    if (item->effect)
        return item->effect;
    return item->kind != ROW_CONDITION && item->text ? item->text : "";
}

/* All that follows a name. */
static void draw_about(const Layout *layout, const SheetRow *item)
{
    enum { LEAST_BESIDE = 30, UNDER_NAME = 5 };
    Panel *panel = layout->panel;
    const Detail detail = is_at_cursor(layout, item)         ? DETAIL_FULL
                          : panel->choices > layout->wrapped ? DETAIL_ONE_ROW
                                                             : layout->detail;
    const Role role = item->on && item->number ? ROLE_CHANNEL : ROLE_DIM;
    const char *summary = item->summaries->len ? item->summaries->pdata[0] : "";
    const char *does = what_it_does(item);
    const char *about =
        ui_format(layout->ui, "%s%s%s", summary, *summary && *does ? " · " : "", does);
    const int indent = layout->ability_width > 0 && row_room(&panel->row) >= LEAST_BESIDE
                           ? panel->row.used
                           : UNDER_NAME;
    if (detail == DETAIL_ONE_ROW) {
        draw_clipped(layout, item->caution ? ROLE_WARNING : role,
                     item->caution ? item->caution : about);
        return;
    }
    draw_flowing(layout, role, indent, about);
    const char *more = item->caution                           ? item->caution
                       : detail == DETAIL_FULL && item->effect ? item->text
                                                               : NULL;
    if (more) {
        row_pad_to(panel_row(panel), indent);
        draw_flowing(layout, item->caution ? ROLE_WARNING : ROLE_NOTE, indent, more);
    }
}

/* A name is never cut: a long one pushes what follows it along. */
static int width_for(const char *name, int usual, const Layout *layout)
{
    return CLAMP(text_width(name), usual, MAX(usual, layout->panel->width - 16));
}

static void draw_numbered(const Layout *layout, const SheetRow *item)
{
    Row *row = panel_plain_row(layout->panel);
    const Role role = item->on ? ROLE_CHANNEL : ROLE_PLAIN;
    const bool chosen = panel_choice(layout->panel) && layout->panel->focused;
    row_text(row, ROLE_ACCENT, chosen ? "›" : " ");
    row_print(row, ROLE_ACCENT, "%*lld", layout->number_width, item->number);
    row_text(row, role, item->on ? " ● " : item->toggles ? " ○ " : "   ");
    row->highlighted = chosen;
    row_field(row, role, width_for(item->name, layout->ability_width, layout), item->name);
    row->highlighted = false;
    /* Out of its column, a name would run on into its price. */
    row_text(row, role, text_width(item->name) > layout->ability_width ? ": " : " ");
    draw_about(layout, item);
}

/* The row of channels is there even while nothing is on, so that a toggle moves nothing. */
static void draw_values(const Layout *layout)
{
    static const Role BY_ALARM[] = {[ALARM_QUIET] = ROLE_DIM,
                                    [ALARM_NONE] = ROLE_CHANNEL,
                                    [ALARM_WARNING] = ROLE_WARNING,
                                    [ALARM_DANGER] = ROLE_DANGER};
    enum { LONGEST_CHANNELS = sizeof "Energy: channel 20 · free 34" };
    const SheetView *sheet = layout->sheet;
    Panel *panel = layout->panel;
    if (*sheet->values) {
        row_pad_to(panel_plain_row(panel), 1);
        draw_flowing(layout, ROLE_PLAIN, 1, sheet->values);
    }
    panel->choice = NO_CHOICE;
    EACH (const char, modifier, sheet->modifiers)
        panel_paragraph(panel, " ", ROLE_PLAIN, modifier);
    const bool beside =
        *sheet->values && sheet->modifiers->len == 0 && row_room(&panel->row) >= LONGEST_CHANNELS;
    if (sheet->channels && beside && text_width(sheet->channels) + 3 <= row_room(&panel->row))
        row_right(&panel->row, BY_ALARM[sheet->channel_alarm], sheet->channels);
    else if (sheet->channels)
        panel_paragraph(panel, " ", BY_ALARM[sheet->channel_alarm], sheet->channels);
}

static const char *pool_name(const Gauge *pool)
{
    return pool->kind == GAUGE_ENDURANCE ? "endurance" : "burst";
}

static void draw_pool(const Layout *layout, Row *row, const Gauge *pool, int width)
{
    const double sweep = ui_sweep(layout->ui);
    const int end = row->used + width;
    row_print(row, ROLE_DIM, "%s ", pool_name(pool));
    row_bar(row, end - row->used - 6, bar_of(pool, sweep));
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
    enum { SHORT_BAR = 6, WIDEST_POOL = 72 };
    Row *row = panel_choice_row(layout->panel, ROLE_PLAIN, layout->name_width, trait->name);
    row_print(row, trait->intensity > 0 ? ROLE_STRONG : ROLE_DIM, "%2lld", trait->intensity);
    row_print(row, ROLE_DIM, "/%-2lld", trait->max_intensity);
    row_text(row, ROLE_ACCENT, trait == layout->knob ? "± " : "  ");
    draw_pool(layout, row, &trait->gauge, MIN(row_room(row), WIDEST_POOL));
    const int end = row->used;
    const bool watched =
        trait == layout->knob && (layout->detail == DETAIL_FULL || trait->intensity > 0);
    if (trait->alarm == ALARM_QUIET && !watched)
        return;

    row = panel_row(layout->panel);
    row_print(row, outlook_role(trait), "   %s", (const char *)trait->summaries->pdata[0]);
    const int words = (int)strlen(pool_name(&trait->spare)) + 7;
    const int bar = MIN(end - row->used - words - 1, end > 60 ? 2 * SHORT_BAR : SHORT_BAR);
    if (bar >= 0) {
        row_pad_to(row, end - words - bar);
        draw_pool(layout, row, &trait->spare, words + bar);
    }
}

static void draw_item(const Layout *layout, const SheetRow *item)
{
    if (item->number > 0) {
        draw_numbered(layout, item);
        return;
    }
    if (item->kind == ROW_TRAIT) {
        draw_trait(layout, item);
        return;
    }
    const Role role = item->kind == ROW_CONDITION ? ROLE_NOTE
                      : item->kind == ROW_CHOICE  ? ROLE_GOOD
                                                  : ROLE_PLAIN;
    Row *row = panel_choice_row(layout->panel, role,
                                width_for(item->name, layout->name_width, layout), item->name);
    if (item->toggles)
        row_text(row, item->on ? ROLE_PLAIN : ROLE_DIM, item->on ? "● " : "○ ");
    if (item->kind == ROW_STAT)
        row_stat(row, &item->gauge, ui_sweep(layout->ui), layout->digits);
    else
        draw_about(layout, item);
}

static void draw_notes(const Layout *layout)
{
    const SheetView *sheet = layout->sheet;
    layout->panel->choice = NO_CHOICE;
    if (sheet->secrets && !ui_is_gm(layout->ui))
        panel_paragraph(layout->panel, " Secret: ", ROLE_NOTE, sheet->secrets);
    g_auto(GStrv) notes = notes_paragraphs(sheet->notes);
    for (char **note = notes; *note; note++) {
        row_pad_to(panel_row(layout->panel), 1);
        draw_flowing(layout, ROLE_DIM, 3, *note);
    }
}

static void draw_rows(const Layout *layout)
{
    const GPtrArray *items = layout->sheet->items;
    if (layout->sheet->awaits_avatar)
        panel_paragraph(layout->panel, " ", ROLE_WARNING,
                        layout->sheet->is_newcomer ? "N makes this character."
                                                   : "B builds the next avatar.");
    bool valued = false;
    EACH (const SheetRow, item, items) {
        if (item->kind != ROW_STAT && !valued)
            draw_values(layout);
        valued = item->kind != ROW_STAT;
        draw_item(layout, item);
    }
    if (!valued)
        draw_values(layout);
}

static Layout layout_of(Ui *ui, Panel *panel)
{
    enum { USUAL_NAME = 12 };
    Layout layout = {ui,
                     panel,
                     ui_subject(ui),
                     DETAIL_FULL,
                     .wrapped = G_MAXINT,
                     .name_width = 6,
                     .number_width = 1,
                     .digits = 2,
                     .knob = sheet_row_nearest(ui, ROW_TRAIT)};
    EACH (const SheetRow, item, layout.sheet->items) {
        const int width = text_width(item->name);
        if (item->kind == ROW_STAT || item->kind == ROW_TRAIT)
            layout.name_width = MAX(layout.name_width, MIN(width, panel->width / 2 - 3));
        if (item->number > 0 && width <= USUAL_NAME)
            layout.ability_width = MAX(layout.ability_width, width);
        if (item->kind == ROW_STAT)
            layout.digits =
                MAX(layout.digits, (int)strlen(digits_text(item->gauge.max / POINT).text));
        layout.number_width = MAX(layout.number_width, (int)strlen(digits_text(item->number).text));
    }
    return layout;
}

/* It is drawn where nothing shows. */
static int rows_of(Layout layout, bool with_notes)
{
    const Canvas *canvas = &layout.ui->canvas;
    if ((int)layout.sheet->items->len > canvas->height)
        return (int)layout.sheet->items->len;
    g_autofree Cell *spare = g_new0(Cell, canvas->width);
    Panel unseen = {canvas, .scroll = &(Scroll){.cursor = NO_CHOICE}, .spare = spare,
                    .width = layout.panel->width, .choice = NO_CHOICE};
    layout.panel = &unseen;
    draw_rows(&layout);
    if (with_notes)
        draw_notes(&layout);
    return unseen.rows;
}

int sheet_rows(Ui *ui, int width)
{
    return rows_of(layout_of(ui, &(Panel){.width = width - 3}), true);
}

/* How many of the first items can take more than one row, with all of them still in sight. */
static int most_wrapped(Layout layout, int room)
{
    int fits = 0;
    int too_many = MIN((int)layout.sheet->items->len, room) + 1;
    for (layout.wrapped = 1; fits + 1 < too_many; layout.wrapped = (fits + too_many) / 2) {
        if (rows_of(layout, false) > room)
            too_many = layout.wrapped;
        else
            fits = layout.wrapped;
    }
    return fits;
}

void sheet_fill(Ui *ui, Panel *panel)
{
    Layout layout = layout_of(ui, panel);
    const int room = panel->box.height - 2;
    const bool crowded = rows_of(layout, false) > room;
    if (crowded)
        layout.detail = DETAIL_EFFECTS;
    if (crowded && rows_of(layout, false) > room) {
        layout.ability_width = 0;
        layout.wrapped = most_wrapped(layout, room);
    }
    panel_title(panel, layout.sheet->name,
                layout.sheet->alarm == ALARM_DANGER ? ROLE_DANGER : ROLE_NOTE, layout.sheet->note);
    g_autofree Cell *spare = g_new0(Cell, ui->canvas.width);
    panel->spare = spare;
    draw_rows(&layout);
    draw_notes(&layout);
    panel->spare = NULL;
}
