/* The parts of the main screen. */
#pragma once

#include "ui/draw/gauge.h"
#include "ui/ui.h"

/* Draws the whole frame on the canvas, at the terminal's size. */
void layout_draw(Ui *ui);

bool layout_is_too_small(const Ui *ui);
void header_draw(Ui *ui);
/* Takes the last two lines, and covers more for a long message. */
void footer_draw(Ui *ui);

void order_fill(Ui *ui, Panel *panel);
void sheet_fill(Ui *ui, Panel *panel);
void dice_fill(Ui *ui, Panel *panel);
void log_fill(Ui *ui, Panel *panel);
void party_fill(Ui *ui, Panel *panel);
void overload_fill(Ui *ui, Panel *panel);
void chase_fill(Ui *ui, Panel *panel);
void welcome_fill(Ui *ui, Panel *panel);

/* How many rows the party's pane would like at this width. */
int party_rows(const Ui *ui, int width);
void log_line_draw(const Ui *ui, Panel *panel, const LogLine *line);
/* A stat's bar, its numbers and its coming change, to the end of the row. */
void stat_draw(Ui *ui, Row *row, const Stat *stat, int digits);
