/* Forecasts side by side, in words and bars or as JSON. */
#pragma once

#include "base/json.h"
#include "simulate/forecast.h"
#include "simulate/outcomes.h"

/* The first is of the table as it is, unless they are a sweep's. Each other has `commands` or
 * `counts`. */
typedef struct {
    Forecast *forecast;
    GByteArray *outcomes;
    char *commands;    /* of a --versus or a --sweep */
    char *value;       /* of a --sweep */
    GPtrArray *counts; /* of Tally: the foes that --aim suggests */
} Column;

/* It has yet to be played. Both may be NULL. */
Column *column_new(const char *commands, const char *value);
void column_free(Column *column);
Difference column_difference(const GPtrArray *columns, const Column *column);
/* In points of percentage, and never so small that it would be printed as 0. */
double margin_shown(double margin);

json_t *columns_to_json(const GPtrArray *columns);
/* `aimed_at` is the chance that --aim asked for. */
void print_columns(const GPtrArray *columns, double aimed_at);
void print_columns_as_csv(const GPtrArray *columns);
