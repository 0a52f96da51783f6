/* The turn order: everyone's health and conditions at a glance. */
#include "command/report.h"
#include "ui/panes/panes.h"

static Role health_role(const Character *who)
{
    static const Role BY_HEALTH[] = {[HEALTH_UNHURT] = ROLE_HEALTH,
                                     [HEALTH_HURT] = ROLE_PLAIN,
                                     [HEALTH_BLOODIED] = ROLE_WARNING,
                                     [HEALTH_DOWN] = ROLE_DIM};
    return BY_HEALTH[who->health];
}

/* The widest health in the order, so that the bars line up. */
static int health_digits(const Ui *ui)
{
    Whole most = 0;
    EACH (const Character, who, ui->view->roll_call) {
        const Stat *health = character_stat(who, ui->view->world->rules.health);
        most = MAX(most, health ? health->max : 0);
    }
    return most < 100 ? 2 : 3;
}

static void draw_health(Ui *ui, Row *row, const Character *who, int digits)
{
    const Settings *rules = &ui->view->world->rules;
    const Stat *health = character_stat(who, rules->health);
    if (who->veiled || who->down) {
        row_text(row, health_role(who), report_health(who));
    } else if (health) {
        const char *number = ui_format(ui, " %*lld", digits, health->bandwidth);
        Gauge gauge = gauge_of_stat(health, rules, ui_sweep(ui));
        gauge.role = who->health == HEALTH_BLOODIED ? ROLE_BURST : gauge.role;
        row_gauge(row, row_room(row) - (int)strlen(number), gauge);
        row_text(row, ROLE_PLAIN, number);
    }
}

static Role name_role(const Character *who)
{
    if (who->down || !character_in_sight(who))
        return ROLE_DIM;
    return who->side == SIDE_PARTY ? ROLE_STRONG : ROLE_PLAIN;
}

static void draw_entry(Ui *ui, Panel *panel, const Character *who, int digits)
{
    const int lead = ui->view->round ? 4 : 1;
    const int health = CLAMP(panel->width / 3, 8, 16);
    const bool acting = who == ui->view->acting;
    Row *row = panel_plain_row(panel);
    const bool chosen = panel_choice(panel) && (panel->focused || ui_is_gm(ui));
    if (row->cells) {
        if (acting || chosen)
            row_text(row, ROLE_ACCENT, acting ? "▶" : "›");
        row_pad_to(row, 1);
        if (who->initiative != UNSET && !who->benched)
            row_print(row, ROLE_DIM, "%2lld ", who->initiative);
        row_pad_to(row, lead);
        row->highlighted = chosen;
        row_name(row, name_role(who), row_room(row) - health - 1, who->name);
        row->highlighted = false;
        row_text(row, ROLE_PLAIN, " ");
        draw_health(ui, row, who, digits);
    }
    g_autofree char *status = report_status(who);
    if (*status)
        panel_paragraph(panel, lead > 1 ? "     " : "  ", who->overloaded ? ROLE_DANGER : ROLE_NOTE,
                        status);
}

void order_fill(Ui *ui, Panel *panel)
{
    panel_title(panel, "Order", ROLE_DIM, NULL);
    const int digits = health_digits(ui);
    EACH (const Character, who, ui->view->roll_call)
        draw_entry(ui, panel, who, digits);
}
