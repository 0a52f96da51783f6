#include "ui/terminal/panes/header.h"

#include "ui/terminal/draw/bar.h"

#include <math.h>

enum { CLOCK_WIDTH = 30, CLOCK_BAR = 8 };

static void draw_clock(Ui *ui, Row *row)
{
    const Clock *clock = &ui->view->clock;
    const double seconds = ceil(
        (double)time_to_tick(clock->deadline, clock->speed, clock->remaining) / G_USEC_PER_SEC);
    const bool narrow = ui->canvas.width < LEAST_FOR_COLUMNS;
    if (!clock->running) {
        row_right(row, ROLE_DIM, "‖ paused");
    } else if (!clock->deadline) {
        row_right(row, ROLE_DANGER,
                  ui_overloaded(ui) && !narrow ? "‖ held by an overload" : "‖ held");
    } else if (narrow) {
        row_right(row, ROLE_GOOD, ui_format(ui, "▶ %2.0f s", seconds));
    } else {
        row_pad_to(row, row->width - CLOCK_WIDTH);
        row_field(row, ROLE_GOOD, 9,
                  clock->speed == POINT ? " ▶ live"
                                        : ui_format(ui, " ▶ ×%s", amount_text(clock->speed).text));
        row_bar(row, CLOCK_BAR, bar_plain(ui_sweep(ui), ROLE_HEALTH));
        row_print(row, ROLE_PLAIN, " %2.0f s to tick", seconds);
    }
}

static const char *hosting_text(Ui *ui)
{
    int connected = 0;
    EACH (const Guest, guest, ui->view->guests)
        connected += guest->connected;
    return connected                   ? ui_format(ui, " · %d seated", connected)
           : ui->view->hosting.address ? " · hosting"
                                       : "";
}

void header_draw(Ui *ui)
{
    const View *view = ui->view;
    Row row = canvas_row(&ui->canvas, 1, 0, ui->canvas.width - 2);
    const char *round = view->round ? ui_format(ui, "Round %lld", view->round) : "No fight";
    const bool narrow = ui->canvas.width < LEAST_FOR_COLUMNS;
    const char *time = narrow ? ui_format(ui, "  %s", round)
                              : ui_format(ui, "  %s · %s%s", round, clock_text(view->ticks).text,
                                          hosting_text(ui));
    const int room = row.width - (view->clock.running && !narrow ? CLOCK_WIDTH : CLOCK_WIDTH / 3) -
                     cells_wide(time, row.ascii);
    if (view->own && view->acting == view->own)
        row_field(&row, ROLE_BANNER, MIN(room, 21), " ▶ ▶  YOUR TURN");
    else
        row_field(&row, ROLE_STRONG, MIN(room, cells_wide(view->name, row.ascii)), view->name);
    row_text(&row, ROLE_PLAIN, time);
    draw_clock(ui, &row);
}
