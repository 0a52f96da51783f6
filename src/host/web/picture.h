/* What a seat's pages were last shown, and the events that take them from there to its new View. */
#pragma once

#include "host/web/stream.h"
#include "seat/seat.h"

typedef struct {
    const View *view; /* NULL until the first is taken */
    const SheetView *sheet;
    char *whole; /* as /api/view gives it, less the time to the tick; NULL until needed */
} Picture;

/* Takes the seat's View, and sends each of `streams` what it lacks. */
void picture_update(Picture *picture, Seat *seat, const GPtrArray *streams);
void picture_clear(Picture *picture);

/* These are of the latest update. */
GBytes *picture_body(Picture *picture, const Seat *seat);
GBytes *picture_first_event(Picture *picture, const Seat *seat, Feed feed);
