#include "ui/terminal/pages/full_sheet.h"

#include "ui/terminal/draw/bar.h"
#include "ui/terminal/pages/form.h"
#include "ui/terminal/pages/page.h"
#include "ui/terminal/pages/text.h"

typedef struct {
    Page page;
    Whole id;
} FullSheet;

static void draw_growth(Panel *panel, const Gauge *step)
{
    const double done = (double)step->value / (double)step->max;
    if (panel->rows == 0)
        row_text(panel_row(panel), ROLE_STRONG, " Growth");
    Row *row = panel_row(panel);
    row_text(row, ROLE_PLAIN, "   ");
    row_field(row, ROLE_PLAIN, 14, step->name);
    row_bar(row, 16, (Bar){0, done, (double)step->next / (double)step->max, gauge_role(step), 0});
    row_print(row, ROLE_PLAIN, " %s", step->change);
}

static void fill(Ui *ui, Page *page, Panel *panel)
{
    const SheetView *sheet = seat_sheet(ui->seat, ((FullSheet *)page)->id);
    panel_title(panel, sheet ? sheet->title : "No longer at the table", ROLE_DIM, NULL);
    if (!sheet)
        return;
    EACH (const SheetRow, item, sheet->items)
        EACH (const Gauge, step, item->growth)
            draw_growth(panel, step);
    g_autoptr(GPtrArray) outline = list_new();
    sheet_outline(sheet, outline);
    outline_draw(panel, NULL, outline);
}

static void turn_to_next(Ui *ui, const char *key)
{
    const GPtrArray *all = ui->view->entries;
    const Whole id = ((const FullSheet *)page_front(ui))->id;
    EACH (const Entry, who, all)
        if (who->id == id)
            full_sheet_open(
                ui, ((const Entry *)all->pdata[(who_at + all->len + key_direction(key)) % all->len])
                        ->id);
}

static void edit(Ui *ui, const char *key G_GNUC_UNUSED)
{
    character_form_open(ui, ((const FullSheet *)page_front(ui))->id);
}

void full_sheet_open(Ui *ui, Whole id)
{
    static const Action ACTIONS[] = {
        {"Left Right Tab S-Tab", "←→", "next character", NULL, FOR_ALL, .run = turn_to_next},
        {"e", "e", "edit", NULL, FOR_GM, .run = edit},
        {0},
    };
    static const PageKind KIND = {.actions = ACTIONS, .fill = fill};
    FullSheet *sheet = g_new0(FullSheet, 1);
    sheet->id = id;
    page_open(ui, &sheet->page, &KIND);
}
