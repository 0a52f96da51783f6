#include "ui/terminal/panes/chase.h"

#include "ui/terminal/draw/bar.h"

int chase_rows(const View *view)
{
    int running = 0;
    EACH (const Runner, runner, view->runners)
        running += runner->place > 0;
    return running;
}

static void draw_runner(Ui *ui, Row *row, const Runner *runner)
{
    const double gap = swept(runner->gap, runner->next_gap, ui_sweep(ui));
    row_text(row, ROLE_PLAIN, " ");
    row_name(row, ROLE_PLAIN, row_room(row) - 16, runner->name);
    row_print(row, ROLE_STRONG, " %4.3g mph", amount_points(runner->mph));
    row_right(row, ROLE_DIM,
              runner->finished     ? "done"
              : runner->down       ? "down"
              : runner->place == 1 ? "leads"
              : gap < 0.5          ? "level"
                                   : ui_format(ui, "−%.0fyd", gap));
}

void chase_fill(Ui *ui, Panel *panel)
{
    panel_title(panel, "Chase", ROLE_DIM, "C opens it");
    for (int place = 1, last = chase_rows(ui->view); place <= last; place++)
        EACH (const Runner, runner, ui->view->runners)
            if (runner->place == place)
                draw_runner(ui, panel_row(panel), runner);
}
