/* The builder's second half: buying steps of traits with discretionary points. */
#include "ui/pages/pages.h"

typedef struct {
    Page page;
    Whole id;
} Spending;

static void draw_offer(Ui *ui, Row *row, const Character *who, Whole value, Amount price)
{
    row_print(row, ROLE_STRONG, "%3lld", value);
    row_field(row, price <= who->avatar.discretionary ? ROLE_PLAIN : ROLE_DIM, 22,
              ui_format(ui, " → %lld for %s", value + 1, amount_text(price).text));
}

static void fill(Ui *ui, Page *page, Panel *panel)
{
    enum { NAME_WIDTH = 18 };
    const Character *who = view_character(ui->view, ((Spending *)page)->id);
    if (!who)
        return;
    panel_title(panel, ui_format(ui, "%s's points", who->name), ROLE_GOOD,
                ui_format(ui, "%s to spend", amount_text(who->avatar.discretionary).text));
    row_print(panel_plain_row(panel), ROLE_DIM, "%*s%-25s%s", NAME_WIDTH + 3, "", "max intensity",
              "Endurance");
    EACH_TRAIT (trait, who) {
        Row *row = panel_choice_row(panel, ROLE_PLAIN, NAME_WIDTH, trait->name);
        draw_offer(ui, row, who, trait->max_intensity, trait->outlook.buy_price[ASPECT_INTENSITY]);
        draw_offer(ui, row, who, trait->endurance, trait->outlook.buy_price[ASPECT_ENDURANCE]);
    }
}

static void buy(Ui *ui, const char *key)
{
    const Spending *spending = (Spending *)page_front(ui);
    const Character *who = view_character(ui->view, spending->id);
    g_autoptr(GPtrArray) traits = who ? character_traits(who) : NULL;
    const guint cursor = spending->page.scroll.cursor;
    if (who && key_among(key, "+"))
        prompt_open(ui, ui_format(ui, "buy %s ", ui_word(ui, who->name)), "");
    else if (who && cursor < traits->len)
        ui_run(ui, "buy %s %s %s", ui_word(ui, who->name),
               ui_word(ui, ((const Trait *)traits->pdata[cursor])->name),
               ASPECT_NAMES[key_among(key, "i") ? ASPECT_INTENSITY : ASPECT_ENDURANCE]);
}

void spending_open(Ui *ui, const Character *who)
{
    static const Action ACTIONS[] = {
        {"i", "i", "buy max intensity", NULL, FOR_ACTORS, .run = buy},
        {"e", "e", "buy Endurance", NULL, FOR_ACTORS, .run = buy},
        {"+", "+", "a new skill", NULL, FOR_ACTORS, .run = buy},
        {0},
    };
    static const PageKind KIND = {.actions = ACTIONS, .fill = fill};
    Spending *spending = g_new0(Spending, 1);
    spending->id = who->id;
    page_open(ui, &spending->page, &KIND);
}
