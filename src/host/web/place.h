/* One guest's place at the web door: a seat, its View as JSON, and the pages that show it. */
#pragma once

#include "host/web/picture.h"
#include "host/web/response.h"
#include "host/web/stream.h"
#include "seat/seat.h"

typedef struct {
    char *token;
    Seat *seat;
    GPtrArray *streams;
    bool present; /* the table has been told that it has a page open */
    Picture picture;
    GQueue answers; /* of Kept, the newest first */
    gsize answer_bytes;
    Whole busy_until; /* when its requests so far will have been paid for */
} Place;

Place *place_open(const char *path, const Guest *guest, GError **error);
/* Ends its streams. */
void place_close(Place *place);
/* Counts a request. Returns false if they are coming too fast. */
bool place_admits(Place *place);
/* Reads the table, and sends what has changed to its pages. */
void place_catch_up(Place *place);
/* Tells the table whether any page is open. */
void place_note_presence(Place *place);
GBytes *place_view(Place *place);
enum MHD_Result place_open_stream(Place *place, struct MHD_Connection *connection, Feed feed);

/* The first answer to a ticket, or NULL. */
GBytes *place_recall(const Place *place, const char *ticket);
void place_remember(Place *place, const char *ticket, GBytes *answer);
