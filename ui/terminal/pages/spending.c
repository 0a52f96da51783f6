#include "ui/terminal/pages/spending.h"

#include "ui/terminal/pages/page.h"

typedef struct {
    Page page;
    Whole id;
} Spending;

static void draw_offer(Row *row, Whole value, const Offer *step)
{
    row_print(row, ROLE_STRONG, "%3lld ", value);
    row_field(row, step->why_not ? ROLE_DIM : ROLE_PLAIN, 21, step->price);
}

static void fill(Ui *ui, Page *page, Panel *panel)
{
    enum { NAME_WIDTH = 18 };
    const SheetView *sheet = seat_sheet(ui->seat, ((Spending *)page)->id);
    if (!sheet)
        return;
    panel_title(panel, ui_format(ui, "%s's points", sheet->name), ROLE_GOOD,
                ui_format(ui, "%s to spend", sheet->points));
    row_print(panel_plain_row(panel), ROLE_DIM, "%*s%-25s%s", NAME_WIDTH + 3, "", "max intensity",
              "Endurance");
    EACH (const SheetRow, item, sheet->items) {
        if (item->kind != ROW_TRAIT)
            continue;
        Row *row = panel_choice_row(panel, ROLE_PLAIN, NAME_WIDTH, item->name);
        draw_offer(row, item->max_intensity, &item->buy_intensity);
        draw_offer(row, item->endurance, &item->buy_endurance);
    }
}

static const SheetRow *trait_at(const SheetView *sheet, int place)
{
    EACH (const SheetRow, item, sheet->items)
        if (item->kind == ROW_TRAIT && place-- == 0)
            return item;
    return NULL;
}

static void buy(Ui *ui, const char *key)
{
    const Spending *spending = (Spending *)page_front(ui);
    const SheetView *sheet = seat_sheet(ui->seat, spending->id);
    const SheetRow *trait = sheet ? trait_at(sheet, spending->page.scroll.cursor) : NULL;
    if (sheet && key_among(key, "+"))
        offer_take(ui, &sheet->learn);
    else if (trait)
        offer_take(ui, key_among(key, "i") ? &trait->buy_intensity : &trait->buy_endurance);
}

void spending_open(Ui *ui, Whole id)
{
    static const Action ACTIONS[] = {
        {"i", "i", "buy max intensity", NULL, FOR_ACTORS, .run = buy},
        {"e", "e", "buy Endurance", NULL, FOR_ACTORS, .run = buy},
        {"+", "+", "a new skill", NULL, FOR_ACTORS, .run = buy},
        {0},
    };
    static const PageKind KIND = {.actions = ACTIONS, .fill = fill};
    Spending *spending = g_new0(Spending, 1);
    spending->id = id;
    page_open(ui, &spending->page, &KIND);
}
