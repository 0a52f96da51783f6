#include "host/web/stream.h"

#include "base/platform/platform.h"
#include "host/web/limits.h"
#include "host/web/response.h"
#include <string.h>

struct Stream {
    GPtrArray *streams; /* NULL once it has been ended */
    struct MHD_Connection *connection;
    GBytes *sending, *next;
    Feed feed;
    Whole beat_at; /* when a comment is next due */
    gsize sent;
    bool asleep; /* libmicrohttpd has it suspended */
};

/* Some browsers hold back the end of an event until more comes, so a comment soon follows each. */
enum { FLUSH_MICROSECONDS = 50000 };

static void wake(Stream *stream)
{
    if (stream->asleep)
        MHD_resume_connection(stream->connection);
    stream->asleep = false;
}

static ssize_t read_on(void *data, uint64_t position G_GNUC_UNUSED, char *buffer, size_t room)
{
    Stream *stream = data;
    if (!stream->streams)
        return MHD_CONTENT_READER_END_OF_STREAM;
    if (!stream->sending) {
        stream->sending = g_steal_pointer(&stream->next);
        stream->sent = 0;
    }
    if (!stream->sending) {
        stream->asleep = true;
        MHD_suspend_connection(stream->connection);
        return 0;
    }
    gsize size = 0;
    const char *bytes = g_bytes_get_data(stream->sending, &size);
    const size_t count = MIN(room, size - stream->sent);
    memcpy(buffer, bytes + stream->sent, count);
    stream->sent += count;
    if (stream->sent == size)
        g_clear_pointer(&stream->sending, g_bytes_unref);
    return (ssize_t)count;
}

static void stream_free(void *data)
{
    Stream *stream = data;
    if (stream->streams)
        g_ptr_array_remove(stream->streams, stream);
    g_bytes_unref(stream->sending);
    g_bytes_unref(stream->next);
    g_free(stream);
}

enum MHD_Result stream_open(GPtrArray *streams, struct MHD_Connection *connection, Feed feed,
                            GBytes *first)
{
    enum { BLOCK_BYTES = 32 * 1024 };
    Stream *stream = g_new(Stream, 1);
    *stream = (Stream){.streams = streams,
                       .connection = connection,
                       .next = g_bytes_ref(first),
                       .feed = feed,
                       .beat_at = g_get_monotonic_time() + FLUSH_MICROSECONDS};
    g_ptr_array_add(streams, stream);
    platform_give_up_after(
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd,
        VANISHED_SECONDS);
    struct MHD_Response *made = MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, BLOCK_BYTES,
                                                                  read_on, stream, stream_free);
    return response_queue((Response){.status = MHD_HTTP_OK, .type = "text/event-stream"}, made,
                          connection);
}

Feed stream_feed(const Stream *stream)
{
    return stream->feed;
}

bool stream_is_behind(const Stream *stream)
{
    return stream->next != NULL;
}

void stream_send(Stream *stream, GBytes *event)
{
    g_bytes_unref(stream->next);
    stream->next = g_bytes_ref(event);
    stream->beat_at = g_get_monotonic_time() + FLUSH_MICROSECONDS;
    wake(stream);
}

static void beat(Stream *stream)
{
    static const char BEAT[] = ": still here\n\n";
    stream->sending = g_bytes_new_static(BEAT, sizeof BEAT - 1);
    stream->sent = 0;
    stream->beat_at = g_get_monotonic_time() + 1LL * HEARTBEAT_SECONDS * G_USEC_PER_SEC;
    wake(stream);
}

void stream_end(Stream *stream)
{
    g_ptr_array_remove(g_steal_pointer(&stream->streams), stream);
    wake(stream);
}

static int sleeping_socket(const Stream *stream)
{
    return stream->asleep
               ? MHD_get_connection_info(stream->connection, MHD_CONNECTION_INFO_CONNECTION_FD)
                     ->connect_fd
               : -1;
}

void stream_watch(const Stream *stream, Watch *watch)
{
    watch_for(watch, sleeping_socket(stream));
    watch_until(watch, stream->asleep ? stream->beat_at : FOREVER);
}

/* A page says nothing more once it is listening, so one that is heard from has hung up. */
void stream_tend(Stream *stream, const Watch *watch)
{
    if (watch_heard(watch, sleeping_socket(stream)))
        stream_end(stream);
    else if (stream->asleep && g_get_monotonic_time() >= stream->beat_at)
        beat(stream);
}
