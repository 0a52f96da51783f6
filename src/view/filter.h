/* The one place that decides what a seat may know: of the table, and of each event. */
#pragma once

#include "game/event.h"
#include "game/time/forecast.h"
#include "view/view.h"

/* A table with nothing in it that its viewer may not know. */
typedef struct {
    const Table *table;
    Viewer viewer;
    TickForecast forecast;
} Sight;

Sight sight_new(const Table *table, Viewer viewer);
void sight_clear(Sight *sight);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sight, sight_clear)

Station station_of(Viewer viewer);
/* The copy that a Sight is of. */
Table *table_as_seen(const Table *table, Viewer viewer);

typedef enum { HEARS_NOTHING, HEARS_PLAINLY, HEARS_ALL } Hearing;

/* `whole` is the event that a part belongs to, or else the event itself. */
Hearing event_hearing(const Event *event, const Event *whole, Viewer viewer);
