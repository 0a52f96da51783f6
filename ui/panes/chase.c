/* A chase at a glance: who leads, how fast each goes, and the gaps. */
#include "table/effort.h"
#include "ui/panes/panes.h"

void chase_fill(Ui *ui, Panel *panel)
{
    const GPtrArray *runners = ui->view->runners;
    panel_title(panel, "Chase", ROLE_DIM, "C opens it");
    EACH (const Character, who, runners) {
        const Character *ahead = runners->pdata[who_at ? who_at - 1 : 0];
        Row *row = panel_row(panel);
        row_text(row, ROLE_PLAIN, " ");
        row_name(row, ROLE_PLAIN, row_room(row) - 16, who->name);
        row_print(row, ROLE_STRONG, " %4.3g mph", strides_mph(effort_pace(who)));
        row_right(row, ROLE_DIM,
                  who->down ? "down"
                  : who_at  ? ui_format(ui, "−%.0fyd",
                                        strides_yards(ahead->pace.strides - who->pace.strides))
                            : "leads");
    }
}
