#include "ui/terminal/panes/order.h"

#include "ui/terminal/draw/bar.h"
#include "ui/terminal/flash.h"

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
    return who->foe ? ROLE_FOE : ROLE_STRONG;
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
        row->highlighted = chosen && !flash_is_on(ui, who->id);
        row_name(row, name_role(ui, who), row_room(row) - health - 1, who->name);
        row->highlighted = false;
        row_text(row, ROLE_PLAIN, " ");
        draw_health(ui, row, who, digits);
    }
    if (*who->status)
        panel_paragraph(panel, lead > 1 ? "     " : "  ", who->overloaded ? ROLE_DANGER : ROLE_NOTE,
                        who->status);
}

static bool is_kin(const Entry *who, const Entry *other)
{
    return who->kind && other->kind && g_str_equal(who->kind, other->kind) &&
           who->benched == other->benched;
}

static bool is_marked(const Ui *ui, const Entry *who)
{
    return who->id == ui->view->acting || who->id == ui->selected;
}

/* A kind's one row is of the member that is acting or selected, or else of the first standing. */
static GHashTable *choose_leaders(const Ui *ui)
{
    GHashTable *leaders = g_hash_table_new(g_str_hash, g_str_equal);
    EACH (Entry, who, ui->view->entries) {
        const Entry *leader = who->kind ? g_hash_table_lookup(leaders, who->kind) : NULL;
        if (who->kind && who->wounds != WOUNDS_DOWN &&
            (!leader || (is_marked(ui, who) && !is_marked(ui, leader))))
            g_hash_table_insert(leaders, who->kind, who);
    }
    return leaders;
}

static void draw_followers(Ui *ui, Panel *panel, const Entry *leader)
{
    g_autoptr(GString) healths = g_string_new("");
    int count = 0;
    EACH (const Entry, who, ui->view->entries) {
        if (who == leader || !is_kin(leader, who) || who->wounds == WOUNDS_DOWN ||
            is_marked(ui, who))
            continue;
        count++;
        if (who->health.max > 0 && (int)healths->len < panel->width)
            text_append(healths, " ", "%lld", who->health.value / POINT);
    }
    if (count > 0)
        row_print(panel_row(panel), ROLE_DIM, "     +%d%s%s", count, healths->len ? ": " : " more",
                  healths->str);
}

int order_rows(const View *view)
{
    int rows = 0;
    EACH (const Entry, who, view->entries)
        rows += 1 + (*who->status != '\0');
    return rows;
}

void order_fill(Ui *ui, Panel *panel)
{
    panel_title(panel, "Order", ROLE_DIM, NULL);
    const int digits = health_digits(ui);
    const bool folded = order_rows(ui->view) > panel->box.height - 2;
    g_autoptr(GHashTable) leaders = choose_leaders(ui);
    EACH (const Entry, who, ui->view->entries) {
        const bool leads = who->kind && g_hash_table_lookup(leaders, who->kind) == who;
        const bool foldable = who->kind || (who->foe && who->wounds == WOUNDS_DOWN);
        if (folded && foldable && !leads && !is_marked(ui, who))
            panel->choices++; /* the arrows still reach it */
        else
            draw_entry(ui, panel, who, digits);
        if (folded && leads)
            draw_followers(ui, panel, who);
    }
}
