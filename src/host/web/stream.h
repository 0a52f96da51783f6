/* One page's server-sent events. Only one waits to be sent, so a stalled page costs nothing. */
#pragma once

#include "host/watch.h"

#include <glib.h>
#include <microhttpd.h>

typedef struct Stream Stream;

typedef enum {
    FEED_NONE,
    FEED_VIEWS,   /* each event is a whole View */
    FEED_CHANGES, /* each is a patch of the one before */
} Feed;

/* Answers the request with a stream, which is in `streams` until it ends. */
enum MHD_Result stream_open(GPtrArray *streams, struct MHD_Connection *connection, Feed feed,
                            GBytes *first);
Feed stream_feed(const Stream *stream);
/* Whether an event still waits, which the next would take the place of. */
bool stream_is_behind(const Stream *stream);
void stream_send(Stream *stream, GBytes *event);
/* Takes it out of its list at once. */
void stream_end(Stream *stream);

void stream_watch(const Stream *stream, Watch *watch);
/* Sends a comment if one is due, or ends it if its page has hung up. */
void stream_tend(Stream *stream, const Watch *watch);
