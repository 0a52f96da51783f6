#include "host/web/stream.h"

#include <string.h>

struct Stream {
    GPtrArray *streams; /* NULL once it has been ended */
    struct MHD_Connection *connection;
    GBytes *sending, *next;
    gsize sent;
    bool asleep; /* libmicrohttpd has it suspended */
};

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

enum MHD_Result stream_open(GPtrArray *streams, struct MHD_Connection *connection, GBytes *first)
{
    enum { BLOCK_BYTES = 32 * 1024 };
    Stream *stream = g_new(Stream, 1);
    *stream = (Stream){.streams = streams, .connection = connection, .next = g_bytes_ref(first)};
    g_ptr_array_add(streams, stream);
    struct MHD_Response *made = MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, BLOCK_BYTES,
                                                                  read_on, stream, stream_free);
    return response_queue((Response){.status = MHD_HTTP_OK, .type = "text/event-stream"}, made,
                          connection);
}

void stream_send(Stream *stream, GBytes *event)
{
    g_bytes_unref(stream->next);
    stream->next = g_bytes_ref(event);
    wake(stream);
}

void stream_beat(Stream *stream)
{
    static const char BEAT[] = ": still here\n\n";
    if (!stream->asleep)
        return;
    stream->next = g_bytes_new_static(BEAT, sizeof BEAT - 1);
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
}

bool stream_has_hung_up(const Stream *stream, const Watch *watch)
{
    return watch_heard(watch, sleeping_socket(stream));
}
