#include "ui/terminal/pages/chase.h"

#include "ui/terminal/draw/bar.h"
#include "ui/terminal/pages/page.h"

static void draw_runner(Ui *ui, Panel *panel, const Runner *runner)
{
    enum { FIGURES = 26 };
    const double yards = swept(runner->yards, runner->next_yards, ui_sweep(ui));
    const double gap = swept(runner->gap, runner->next_gap, ui_sweep(ui));
    Row *row = &panel->row;
    row_print(row, ROLE_STRONG, "%5.3g mph ", amount_points(runner->mph));
    row_bar(row, row_room(row) - FIGURES,
            bar_plain(yards > 0 ? yards / (yards + gap) : 0,
                      runner->foe ? ROLE_BURST : ROLE_BANDWIDTH));
    row_print(row, ROLE_PLAIN, " %5.0f yd  ", yards);
    row_text(row, gap > 0 ? ROLE_PLAIN : ROLE_GOOD,
             runner->finished ? "finished"
             : runner->down   ? "down"
             : gap > 0        ? ui_format(ui, "%.0f behind", gap)
                              : "leads");
    row = panel_row(panel);
    row_print(row, ROLE_DIM, "    %s", runner->effort);
    if (runner->tires_first)
        row_text(row, ROLE_WARNING, " · tires first");
}

/* In order of arrival, so that overtaking never moves the cursor to someone else. */
static void fill(Ui *ui, Page *page, Panel *panel)
{
    const GPtrArray *runners = ui->view->runners;
    panel_title(panel, "Chase", ROLE_DIM,
                ui->view->finish ? ui_format(ui, "finish at %lld yd", ui->view->finish) : NULL);
    EACH (const Runner, runner, runners) {
        Row *row =
            panel_choice_row(panel, runner->place ? ROLE_STRONG : ROLE_DIM, 14, runner->name);
        if (runner->place)
            draw_runner(ui, panel, runner);
        else
            row_text(row, ROLE_DIM, "not running");
    }
    if (ui_is_gm(ui))
        page->advice = "End a pace with ahead 40 for a head start";
}

static void act(Ui *ui, const char *key)
{
    const guint cursor = page_front(ui)->scroll.cursor;
    if (cursor >= ui->view->runners->len)
        return;
    const Runner *runner = ui->view->runners->pdata[cursor];
    if (key_among(key, "x Delete"))
        offer_take(ui, &runner->leave);
    else if (key_among(key, "Enter") || !runner->faster.command)
        offer_take(ui, &runner->pace);
    else
        offer_take(ui, key_direction(key) > 0 ? &runner->faster : &runner->slower);
}

void chase_open(Ui *ui)
{
    static const Action ACTIONS[] = {
        {"Enter", "enter", "set a pace", NULL, FOR_ACTORS, .run = act},
        {"+ = - _", "+/-", "faster, slower", NULL, FOR_ACTORS, .run = act},
        {"x Delete", "x", "drop out", NULL, FOR_ACTORS, .run = act},
        {"f", "f", "finish line", NULL, FOR_GM, .prompt = "finish "},
        {"t", "t", "tick", NULL, FOR_GM, .command = "tick"},
        {0},
    };
    static const PageKind KIND = {.actions = ACTIONS, .fill = fill};
    page_open(ui, g_new0(Page, 1), &KIND);
}
