/* What the coming tick will do, found by playing it on a copy: once with every die at its best for
 * the one that it falls on, and once at its worst. */
#pragma once

#include "game/state/table.h"

/* These hold only those whom the tick could change. */
typedef struct {
    Table *best, *worst;
} TickForecast;

TickForecast tick_forecast(const Table *table);
void tick_forecast_clear(TickForecast *forecast);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TickForecast, tick_forecast_clear)
/* The least and the most bandwidth that a stat can have after it. */
Range tick_forecast_of(const TickForecast *forecast, const Character *who, const Stat *stat);
