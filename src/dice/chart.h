/* Odds side by side, in the form that bars are drawn from: few rows, and no big numbers. */
#pragma once

#include "dice/odds.h"

typedef enum { CHART_EXACTLY, CHART_AT_LEAST, CHART_AT_MOST, CHART_MODES } ChartMode;
extern const char *const CHART_MODE_NAMES[];

enum { CHART_COLUMNS = 24, CHART_ROWS = 64 };

/* What else is known of a column. */
typedef struct {
    bool of_act;  /* the next four are known */
    bool of_save; /* to hit is for its target to fail a save */
    double hit, down, healed;
    bool without_triggers; /* some may answer the act, and are left out */
    bool rolls_apart;      /* it reads Power and Sync from separate rolls */
} Remarks;

typedef struct {
    Range range;
    Remarks remarks;
    Moments moments;
    double beyond; /* the chance that was cut off from exploding dice */
    Whole target;  /* of `vs`, or UNSET */
    double success;
    double chances[CHART_MODES][CHART_ROWS];
} ChartColumn;

/* Holds no pointers, so that a child process can send it down a pipe. */
typedef struct {
    int column_count, row_count;
    Range rows[CHART_ROWS]; /* several totals share a row when there are too many */
    ChartColumn columns[CHART_COLUMNS];
} Chart;

/* Odds with a title: what one column is made from. */
typedef struct {
    char *title;
    Distribution *odds;
    Whole target;
    Remarks remarks;
} Series;

/* A list that owns its Series. */
GPtrArray *series_list_new(void);
Series *series_add(GPtrArray *list, const char *title, Distribution *odds, Whole target);
bool series_add_expression(GPtrArray *list, const char *text, GError **error);

/* Charts at most CHART_COLUMNS series. */
Chart *chart_new(const GPtrArray *series);
/* The tallest bar, which the others are scaled to. */
double chart_peak(const Chart *chart, ChartMode mode);
Figure chart_row_label(const Chart *chart, int row, ChartMode mode);
/* "mean 10.5 · spread 2.96 · range 3 to 18", with any `vs` and cut. */
char *chart_summary(const ChartColumn *column);
/* Adds the chart to `lines` as plain text, `width` columns wide. */
void chart_write(const GPtrArray *series, ChartMode mode, int width, GPtrArray *lines);

/* Appends a bar that fills this share of so many cells. */
void chart_write_bar(GString *line, double share, int cells);
