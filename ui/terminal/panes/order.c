#include "ui/terminal/panes/order.h"

#include "ui/terminal/draw/bar.h"
#include "ui/terminal/flash.h"
#include "ui/terminal/panes/map.h"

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
    bar.role = who->wounds == WOUNDS_BLOODIED ? ROLE_BURST : who->foe ? ROLE_FOE : bar.role;
    row_bar(row, row_room(row) - (int)strlen(number), bar);
    row_text(row, ROLE_PLAIN, number);
}

static Role name_role(const Ui *ui, const Entry *who)
{
    if (flash_is_on(ui, who->id))
        return ROLE_STRUCK;
    if (who->wounds == WOUNDS_DOWN || who->unseen)
        return ROLE_DIM;
    return team_role(who);
}

/* In a crowded order a team is named once, and its colour does for the rest. */
static bool only_repeats_its_team(const Ui *ui, const Entry *who)
{
    if (!who->team || !g_str_has_prefix(who->status, "team ") ||
        !g_str_equal(who->status + strlen("team "), who->team))
        return false;
    EACH (const Entry, other, ui->view->entries)
        if (g_strcmp0(other->team, who->team) == 0)
            return other != who;
    return false;
}

static void draw_entry(Ui *ui, Panel *panel, const Entry *who, int digits, bool crowded)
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
        row->highlighted = chosen && !flash_is_on(ui, who->id);
        row_name(row, name_role(ui, who), row_room(row) - health - 1, who->name);
        row->highlighted = false;
        row_text(row, ROLE_PLAIN, " ");
        draw_health(ui, row, who, digits);
    }
    if (*who->status && !(crowded && only_repeats_its_team(ui, who)))
        panel_paragraph(panel, lead > 1 ? "     " : "  ", who->overloaded ? ROLE_DANGER : ROLE_NOTE,
                        who->status);
    if (who->omen)
        panel_paragraph(panel, lead > 1 ? "     " : "  ", ROLE_WARNING, who->omen);
}

int order_rows(const View *view)
{
    int rows = 0;
    EACH (const Entry, who, view->entries)
        rows += 1 + (*who->status != '\0') + (who->omen != NULL);
    return rows;
}

static bool stands_out(const Ui *ui, const Entry *who)
{
    return who->id == ui->view->acting || who->id == ui->view->next || who->id == ui->selected ||
           *who->status || who->omen;
}

/* How many neighbours of one kind, from this place on, could share a row. The fallen are
 * counted apart from those who stand. */
static guint run_from(const Ui *ui, guint place)
{
    const GPtrArray *entries = ui->view->entries;
    const Entry *first = entries->pdata[place];
    guint end = place;
    for (; first->kind && end < entries->len; end++) {
        const Entry *who = entries->pdata[end];
        if (g_strcmp0(who->kind, first->kind) != 0 || stands_out(ui, who) ||
            (who->wounds == WOUNDS_DOWN) != (first->wounds == WOUNDS_DOWN))
            break;
    }
    return end - place;
}

/* "Bandit 2, 5, 3", in their order. */
static void draw_run(Ui *ui, Panel *panel, guint place, guint count)
{
    const Entry *first = ui->view->entries->pdata[place];
    g_autoptr(GString) names = g_string_new(first->name);
    for (guint i = 1; i < count && (int)names->len < panel->width; i++) {
        const Entry *who = ui->view->entries->pdata[place + i];
        text_append(names, ",", "%s", who->name + strlen(who->kind));
    }
    Row *row = panel_plain_row(panel);
    panel_choice(panel);
    panel->choices += (int)count - 1; /* the arrows still reach each */
    const bool down = first->wounds == WOUNDS_DOWN;
    const char *tally = ui_format(ui, " ×%u%s", count, down ? " down" : "");
    row_pad_to(row, ui->view->round ? 4 : 1);
    row_field(row, down ? ROLE_DIM : ROLE_FOE, row_room(row) - text_width(tally), names->str);
    row_text(row, ROLE_DIM, tally);
}

void order_fill(Ui *ui, Panel *panel)
{
    enum { LEAST_FOLDED = 3, ROWS_AHEAD = 3 };
    const GPtrArray *entries = ui->view->entries;
    const Entry *next = view_entry(ui->view, ui->view->next);
    const bool crowded = order_rows(ui->view) > panel->box.height - 2;
    panel_title(panel, "Order", ROLE_DIM, next ? ui_format(ui, "next %s", next->name) : NULL);
    const int digits = health_digits(ui);
    for (guint place = 0; place < entries->len;) {
        const guint run = crowded ? run_from(ui, place) : 0;
        if (run >= LEAST_FOLDED)
            draw_run(ui, panel, place, run);
        else
            draw_entry(ui, panel, entries->pdata[place], digits, crowded);
        place += run >= LEAST_FOLDED ? run : 1;
    }
    panel->cursor_last += ROWS_AHEAD;
}
