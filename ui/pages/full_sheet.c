/* All of one character: growth as bars, then the whole sheet with the advocate's ledger. */
#include "ui/draw/gauge.h"
#include "ui/pages/pages.h"

typedef struct {
    Page page;
    Whole id;
    GPtrArray *lines; /* NULL once the character is gone */
} FullSheet;

static void draw_step(Ui *ui, Panel *panel, const Trait *trait, Pool pool)
{
    const Growth *growth = &trait->growth[pool];
    const Amount price = trait->outlook.step_price[pool];
    if (price == UNSET || (pool == HIGH && growth->progress + growth->pending == 0))
        return;
    const bool to_endurance = pool == LOW && trait->outlook.low_step == ASPECT_ENDURANCE;
    const double done = (double)growth->progress / (double)price;
    Row *row = panel_row(panel);
    row_text(row, ROLE_PLAIN, "   ");
    row_field(row, ROLE_PLAIN, 14, trait->name);
    row_gauge(row, 16,
              (Gauge){0, done, done + (double)growth->pending / (double)price,
                      pool == LOW ? ROLE_ENDURANCE : ROLE_BURST});
    row_print(row, ROLE_PLAIN, " %3.0f%% to %s %lld", 100 * done,
              to_endurance ? "Endurance" : "max intensity",
              1 + (to_endurance ? trait->endurance : trait->max_intensity));
    if (growth->pending > 0)
        row_text(row, ROLE_DIM, ui_format(ui, " · %s pending", amount_text(growth->pending).text));
}

static void fill(Ui *ui, Page *page, Panel *panel)
{
    const FullSheet *sheet = (FullSheet *)page;
    const Character *who = view_character(ui->view, sheet->id);
    panel_title(panel, who ? sheet->lines->pdata[0] : "No longer at the table", ROLE_DIM, NULL);
    if (!who)
        return;
    EACH_TRAIT (trait, who) {
        if (trait_at == 0)
            row_text(panel_row(panel), ROLE_STRONG, " Growth");
        draw_step(ui, panel, trait, LOW);
        draw_step(ui, panel, trait, HIGH);
    }
    report_lines_draw(panel, NULL, sheet->lines, 1);
}

static void clear(Page *page)
{
    g_clear_pointer(&((FullSheet *)page)->lines, g_ptr_array_unref);
}

static void catch_up(Ui *ui, Page *page)
{
    FullSheet *sheet = (FullSheet *)page;
    const Character *who = view_character(ui->view, sheet->id);
    clear(page);
    sheet->lines = who ? view_report(ui->view, who) : NULL;
}

static void turn_to_next(Ui *ui, const char *key)
{
    const GPtrArray *all = ui->view->roll_call;
    const Whole id = ((const FullSheet *)page_front(ui))->id;
    EACH (const Character, who, all)
        if (who->id == id)
            full_sheet_open(ui, all->pdata[(who_at + all->len + key_direction(key)) % all->len]);
}

static void edit(Ui *ui, const char *key G_GNUC_UNUSED)
{
    const Character *who = view_character(ui->view, ((const FullSheet *)page_front(ui))->id);
    if (who)
        character_form_open(ui, who);
}

void full_sheet_open(Ui *ui, const Character *who)
{
    static const Action ACTIONS[] = {
        {"Left Right Tab S-Tab", "←→", "next character", NULL, FOR_ALL, .run = turn_to_next},
        {"e", "e", "edit", NULL, FOR_GM, .run = edit},
        {0},
    };
    static const PageKind KIND = {
        .actions = ACTIONS, .fill = fill, .catch_up = catch_up, .clear = clear};
    FullSheet *sheet = g_new0(FullSheet, 1);
    sheet->id = who->id;
    page_open(ui, &sheet->page, &KIND);
}
