#include "ui/terminal/panes/order.h"

#include "ui/terminal/draw/bar.h"

#include <string.h>

/* The widest health in the order, so that the bars line up. */
static int health_digits(const Ui *ui)
{
    Amount most = 0;
    EACH (const Entry, who, ui->view->entries)
        most = MAX(most, who->health.max);
    return most < 100 * POINT ? 2 : 3;
}

static void draw_health(Ui *ui, Row *row, const Entry *who, int digits)
{
    static const Role BY_WOUNDS[] = {[WOUNDS_NONE] = ROLE_HEALTH,
                                     [WOUNDS_HURT] = ROLE_PLAIN,
                                     [WOUNDS_BLOODIED] = ROLE_WARNING,
                                     [WOUNDS_DOWN] = ROLE_DIM};
    if (who->health.max == 0 || who->wounds == WOUNDS_DOWN) {
        row_text(row, BY_WOUNDS[who->wounds], who->health_word);
        return;
    }
    const char *number = ui_format(ui, " %*lld", digits, who->health.value / POINT);
    Bar bar = bar_of(&who->health, ui_sweep(ui));
    bar.role = who->wounds == WOUNDS_BLOODIED ? ROLE_BURST : bar.role;
    row_bar(row, row_room(row) - (int)strlen(number), bar);
    row_text(row, ROLE_PLAIN, number);
}

static Role name_role(const Entry *who)
{
    if (who->wounds == WOUNDS_DOWN || who->unseen)
        return ROLE_DIM;
    return who->foe ? ROLE_PLAIN : ROLE_STRONG;
}

static void draw_entry(Ui *ui, Panel *panel, const Entry *who, int digits)
{
    const int lead = ui->view->round ? 4 : 1;
    const int health = CLAMP(panel->width / 3, 8, 16);
    const bool acting = who->id == ui->view->acting;
    Row *row = panel_plain_row(panel);
    const bool chosen = panel_choice(panel) && (panel->focused || ui_is_gm(ui));
    if (row->cells) {
        if (acting || chosen)
            row_text(row, ROLE_ACCENT, acting ? "▶" : "›");
        row_pad_to(row, 1);
        if (who->initiative != UNSET)
            row_print(row, ROLE_DIM, "%2lld ", who->initiative);
        row_pad_to(row, lead);
        row->highlighted = chosen;
        row_name(row, name_role(who), row_room(row) - health - 1, who->name);
        row->highlighted = false;
        row_text(row, ROLE_PLAIN, " ");
        draw_health(ui, row, who, digits);
    }
    if (*who->status)
        panel_paragraph(panel, lead > 1 ? "     " : "  ", who->overloaded ? ROLE_DANGER : ROLE_NOTE,
                        who->status);
}

void order_fill(Ui *ui, Panel *panel)
{
    panel_title(panel, "Order", ROLE_DIM, NULL);
    const int digits = health_digits(ui);
    EACH (const Entry, who, ui->view->entries)
        draw_entry(ui, panel, who, digits);
}
