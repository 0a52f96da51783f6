/* One page's server-sent events. Only the latest waits to be sent, so a stalled page costs nothing.
 */
#pragma once

#include "host/watch.h"
#include "host/web/response.h"

typedef struct Stream Stream;

/* Answers the request with a stream, which is in `streams` until it ends. */
enum MHD_Result stream_open(GPtrArray *streams, struct MHD_Connection *connection, GBytes *first);
void stream_send(Stream *stream, GBytes *event);
/* Does nothing if it has something to send already. */
void stream_beat(Stream *stream);
/* Takes it out of its list at once. */
void stream_end(Stream *stream);
/* A page says nothing more once it is listening, so one that is heard from has hung up. */
void stream_watch(const Stream *stream, Watch *watch);
bool stream_has_hung_up(const Stream *stream, const Watch *watch);
