/* Forecasts side by side, in words and bars or as JSON. */
#pragma once

#include "base/json.h"
#include "simulate/forecast.h"

/* The first is of the table as it is. Each other has `commands` or `counts`. */
typedef struct {
    Forecast *forecast;
    char *commands;    /* of a --versus */
    GPtrArray *counts; /* of Tally: the foes that --aim suggests */
} Column;

/* Takes over the Forecast. */
Column *column_new(Forecast *forecast, const char *commands, GPtrArray *counts);
void column_free(Column *column);

json_t *columns_to_json(const GPtrArray *columns);
/* `aimed_at` is the chance that --aim asked for. */
void print_columns(const GPtrArray *columns, double aimed_at);
