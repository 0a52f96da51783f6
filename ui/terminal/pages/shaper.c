#include "ui/terminal/pages/shaper.h"

#include "ui/terminal/draw/bar.h"
#include "ui/terminal/items.h"
#include "ui/terminal/pages/page.h"

typedef struct {
    Page page;
    Shape *shape;
    char *preview;
    PreviewKind verdict;
} Shaper;

static void catch_up(Ui *ui, Page *page)
{
    Shaper *shaper = (Shaper *)page;
    seat_shape(ui->seat, shaper->shape);
    const char *command = shaper->shape->use.command;
    g_free(shaper->preview);
    shaper->preview = command ? seat_preview(ui->seat, command, 0, &shaper->verdict) : NULL;
}

static void draw_knob(Panel *panel, const Knob *knob)
{
    enum { MOST_PIPS = 10 };
    Row *row = panel_choice_row(panel, ROLE_PLAIN, 14, knob->name);
    row_print(row, ROLE_STRONG, "%2lld ", knob->value);
    if (knob->kind == KNOB_INTENSITY) {
        row_print(row, ROLE_DIM, "of %lld", knob->most);
        row_pad_to(row, 31);
    } else if (knob->least == 0) {
        row_repeat(row, ROLE_CHANNEL, U'●', (int)MIN(knob->value, MOST_PIPS));
        row_repeat(row, ROLE_DIM, U'○', (int)(MIN(knob->most, MOST_PIPS) - knob->value));
        row_pad_to(row, 31);
    }
    row_text(row, ROLE_DIM, knob->about);
}

static void fill(Ui *ui, Page *page, Panel *panel)
{
    const Shaper *shaper = (Shaper *)page;
    const Shape *shape = shaper->shape;
    const SheetView *sheet = seat_sheet(ui->seat, shape->who);
    if (!shaper->preview) {
        panel_title(panel, "No longer there", ROLE_DIM, NULL);
        return;
    }
    panel_title(panel, ui_format(ui, "Shape %s's %s", sheet->name, shape->name), ROLE_DIM,
                shape->text);
    EACH (const Knob, knob, shape->knobs)
        draw_knob(panel, knob);
    panel_plain_row(panel);
    panel_paragraph(panel, " ", shaper->verdict == PREVIEW_ACCEPTED ? ROLE_GOOD : ROLE_WARNING,
                    shaper->preview);
    panel_row(panel);
    EACH (const SheetRow, item, sheet->items) {
        if (item->kind != ROW_STAT)
            continue;
        Row *row = panel_row(panel);
        row_field(row, ROLE_PLAIN, 16, ui_format(ui, " %s", item->name));
        row_stat(row, &item->gauge, ui_sweep(ui), 3);
    }
}

static void turn(Ui *ui, const char *key)
{
    Page *page = page_front(ui);
    shape_turn(((Shaper *)page)->shape, page->scroll.cursor, key_direction(key));
    catch_up(ui, page);
}

static void start_shape(Shaper *shaper, Whole who, const SheetRow *ability)
{
    record_free((Record *)shaper->shape);
    shaper->shape = shape_new(who, ability->source, ability->name);
}

static void change_ability(Ui *ui, const char *key)
{
    Shaper *shaper = (Shaper *)page_front(ui);
    const SheetView *sheet = seat_sheet(ui->seat, shaper->shape->who);
    Whole count = 0;
    Whole now = 1;
    for (const SheetRow *item = NULL;
         (item = sheet_numbered(sheet, count + 1)) && item->kind == ROW_ABILITY; count++)
        now = g_str_equal(item->name, shaper->shape->name) ? item->number : now;
    if (count == 0)
        return;
    const Whole next = g_ascii_isdigit(*key) ? MIN(*key - '0', count)
                                             : 1 + (now - 1 + count + key_direction(key)) % count;
    start_shape(shaper, sheet->id, sheet_numbered(sheet, next));
    catch_up(ui, &shaper->page);
}

static void commit(Ui *ui, const char *key)
{
    const Shape *shape = ((Shaper *)page_front(ui))->shape;
    const bool offers = key_among(key, "o");
    if (!offers && shape->candidates->len > 0)
        ui->aiming = RECORD_COPY(Shape, shape);
    if (ui->aiming || offer_take(ui, offers ? &shape->offer : &shape->use))
        page_close(ui);
}

static void clear(Page *page)
{
    record_free(&((Shaper *)page)->shape->record);
    g_free(((Shaper *)page)->preview);
}

/* The highlighted ability; failing that, the first with anything to shape. */
static const SheetRow *first_ability(const Ui *ui)
{
    const SheetRow *highlighted = sheet_row_at_cursor(ui);
    if (highlighted && highlighted->kind == ROW_ABILITY)
        return highlighted;
    EACH (const SheetRow, item, ui_subject(ui)->items)
        if (item->shapes)
            return item;
    return sheet_first(ui_subject(ui), ROW_ABILITY);
}

void shaper_open(Ui *ui)
{
    static const Action ACTIONS[] = {
        {"Left Right + = - _", "←→", "less, more", NULL, FOR_ACTORS, .run = turn},
        {"Enter", "enter", "use", NULL, FOR_ACTORS, .run = commit},
        {"o", "o", "offer", NULL, FOR_ACTORS, .run = commit},
        {"Tab S-Tab 1 2 3 4 5 6 7 8 9", "tab 1-9", "other ability", NULL, FOR_ACTORS,
         .run = change_ability},
        {0},
    };
    static const PageKind KIND = {
        .actions = ACTIONS, .fill = fill, .catch_up = catch_up, .clear = clear};
    const SheetView *who = ui_subject(ui);
    if (!first_ability(ui)) {
        ui_say(ui, ROLE_WARNING, "%s has no Tatha ability to shape", who->name);
        return;
    }
    Shaper *shaper = g_new0(Shaper, 1);
    start_shape(shaper, who->id, first_ability(ui));
    page_open(ui, &shaper->page, &KIND);
}

void shaper_open_on(Ui *ui, Shape *shape)
{
    static const Action ACTIONS[] = {
        {"Left Right + = - _", "←→", "less, more", NULL, FOR_ACTORS, .run = turn},
        {"Enter Tab Escape", "enter", "back to the targets", NULL, FOR_ACTORS, .run = commit},
        {0},
    };
    static const PageKind KIND = {
        .actions = ACTIONS, .fill = fill, .catch_up = catch_up, .clear = clear};
    Shaper *shaper = g_new0(Shaper, 1);
    shaper->shape = shape;
    page_open(ui, &shaper->page, &KIND);
}
