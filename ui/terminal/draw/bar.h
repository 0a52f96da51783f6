/* Bars. None reaches the top of its row, so neighbours don't fuse; the last cell sinks as it
 * drains. */
#pragma once

#include "ui/terminal/draw/canvas.h"
#include "view/view.h"

/* Shares of the whole bar: reserved by channels, kept after the coming tick, and there now. */
typedef struct {
    double reserved, kept, filled;
    Role role;
    double extra; /* temporary health, which is drawn past the rest */
} Bar;

void row_bar(Row *row, int width, Bar bar);
Bar bar_plain(double share, Role role);
Role gauge_role(const Gauge *gauge);

/* `sweep` is how far the live clock has got towards its tick, from 0 to 1. */
double swept(Amount now, Amount next, double sweep);
Bar bar_of(const Gauge *gauge, double sweep);
/* The number that stands beside the bar. */
Figure gauge_text(const Gauge *gauge, double sweep);
/* A stat's bar, its numbers and its coming change, to the end of the row. */
void row_stat(Row *row, const Gauge *stat, double sweep, int digits);
