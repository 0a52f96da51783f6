/* Bars that move in eighths of a cell. */
#pragma once

#include "table/character.h"
#include "ui/draw/canvas.h"

/* Shares of the whole bar: reserved by channels, kept after the coming tick, and there now. */
typedef struct {
    double reserved, kept, filled;
    Role role;
} Gauge;

void row_gauge(Row *row, int width, Gauge gauge);

Gauge gauge_plain(double share, Role role);
/* `sweep` is how far the live clock has got towards its tick, from 0 to 1. */
Gauge gauge_of_stat(const Stat *stat, const Settings *rules, double sweep);
Gauge gauge_of_pool(const Trait *trait, Pool pool, double sweep);
/* The pool as the bar shows it, with that much of the coming cost swept out. */
Figure pool_text(const Trait *trait, Pool pool, double sweep);
/* "−3", "−1..6" or "+2": what the coming tick does to a stat. It may be empty. */
Figure stat_change_text(const Stat *stat);
