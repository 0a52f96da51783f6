#include "host/web/door.h"

#include "host/guard.h"
#include "host/listener.h"
#include "host/web/files.h"
#include "host/web/limits.h"
#include "host/web/routes.h"

#include <string.h>

enum { RETRY_MICROSECONDS = 20000 };

struct WebDoor {
    Seat *seat;
    struct MHD_Daemon *daemon;
    char *certificate, *key;
    GHashTable *files;
    Guard guard;
    GPtrArray *places;
    GPtrArray *waiting; /* the HttpRequests that are set aside, oldest first */
};

typedef struct {
    struct MHD_Connection *connection;
    const Route *route;
    char *token;
    GString *body;
    Whole began;
    Asking asking;
    Response response;
} HttpRequest;

static Place *place_with(const WebDoor *door, const char *token)
{
    EACH (Place, place, door->places)
        if (g_str_equal(place->token, token))
            return place;
    return NULL;
}

static Response refuse_stranger(WebDoor *door, const HttpRequest *request)
{
    const Figure address = address_text(
        MHD_get_connection_info(request->connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)
            ->client_addr);
    if (*request->token && guard_opens_at(&door->guard, address.text) > g_get_monotonic_time())
        return response_refusal(MHD_HTTP_TOO_MANY_REQUESTS, "Too many wrong links; wait a moment");
    if (*request->token)
        guard_note_failure(&door->guard, address.text);
    return response_refusal(MHD_HTTP_UNAUTHORIZED,
                            "This link doesn't work; ask the GM for a new one");
}

/* Finds the request's place, or gives a refusal, or neither if the table is locked. */
static Response admit(WebDoor *door, HttpRequest *request)
{
    seat_refresh(door->seat);
    const Guest *guest = guest_for_token(seat_view(door->seat), request->token);
    if (!guest && seat_trouble(door->seat) && *request->token && !request->asking.last_try)
        return (Response){0};
    if (!guest)
        return refuse_stranger(door, request);
    if ((request->asking.place = place_with(door, request->token)))
        return (Response){0};
    if (door->places->len >= MOST_PLACES)
        return response_refusal(MHD_HTTP_SERVICE_UNAVAILABLE,
                                "The table is full: the limit is %d seats", MOST_PLACES);
    g_autoptr(GError) error = NULL;
    request->asking.place = place_open(seat_path(door->seat), guest, &error);
    if (request->asking.place)
        g_ptr_array_add(door->places, request->asking.place);
    else if (error->code != FAULT_LOCKED || request->asking.last_try)
        return response_refusal(MHD_HTTP_SERVICE_UNAVAILABLE, "%s", error->message);
    return (Response){0};
}

static int count_waiting(const WebDoor *door, const Place *place, bool working)
{
    int count = 0;
    EACH (const HttpRequest, other, door->waiting)
        count += other->asking.place == place && (!working || other->asking.job.process);
    return count;
}

static Response begin(WebDoor *door, HttpRequest *request)
{
    const Response refusal = admit(door, request);
    Asking *asking = &request->asking;
    if (!asking->place)
        return refusal;
    if (!place_admits(asking->place))
        return response_refusal(MHD_HTTP_TOO_MANY_REQUESTS, "The limit is %d requests a second",
                                REQUESTS_A_SECOND);
    if (g_str_equal(request->route->method, "GET"))
        return refusal;
    asking->body = json_loadb(request->body->str, request->body->len, 0, NULL);
    return json_is_object(asking->body)
               ? refusal
               : response_refusal(MHD_HTTP_BAD_REQUEST, "The body must be a JSON object");
}

/* Returns whether the request can now be answered. */
static bool advance(WebDoor *door, HttpRequest *request)
{
    Asking *asking = &request->asking;
    asking->last_try =
        g_get_monotonic_time() - request->began > 1LL * LOCK_SECONDS * G_USEC_PER_SEC;
    if (!asking->place)
        request->response = begin(door, request);
    if (request->response.status || !asking->place)
        return request->response.status != 0;
    if (!request->route->answer)
        return true;
    asking->may_fork = count_waiting(door, asking->place, true) < MOST_JOBS;
    request->response = request->route->answer(asking);
    return request->response.status != 0;
}

static void resume(WebDoor *door, HttpRequest *request)
{
    job_stop(&request->asking.job);
    g_ptr_array_remove(door->waiting, request);
    request->asking.place = NULL; /* it may be closed before the request is next seen */
    MHD_resume_connection(request->connection);
}

static enum MHD_Result answer(WebDoor *door, HttpRequest *request)
{
    if (!request->response.status && !advance(door, request)) {
        if (count_waiting(door, request->asking.place, false) < MOST_WAITING) {
            g_ptr_array_add(door->waiting, request);
            MHD_suspend_connection(request->connection);
            return MHD_YES;
        }
        request->response = response_refusal(MHD_HTTP_TOO_MANY_REQUESTS,
                                             "The limit is %d requests at a time", MOST_WAITING);
    }
    if (!request->response.status)
        return place_open_stream(request->asking.place, request->connection, request->route->feed);
    const Response response = request->response;
    request->response.body = NULL;
    return response_send(response, request->connection);
}

static Response refuse_size(void)
{
    return response_refusal(MHD_HTTP_CONTENT_TOO_LARGE, "The limit for a body is %d bytes",
                            MOST_BODY_BYTES);
}

static const char *header(struct MHD_Connection *connection, const char *name)
{
    const char *value = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
    return value ? value : "";
}

/* All that can be settled from the headers alone. */
static Response greet(const WebDoor *door, HttpRequest *request, const char *url,
                      const char *method)
{
    const char *credentials = header(request->connection, "Authorization");
    const bool bears = g_ascii_strncasecmp(credentials, "Bearer ", strlen("Bearer ")) == 0;
    request->token = g_strstrip(g_strdup(bears ? credentials + strlen("Bearer ") : ""));
    request->route = route_at(url);
    const char *wanted = request->route ? request->route->method : "GET";
    if (!g_str_equal(method, wanted) && (request->route || !g_str_equal(method, "HEAD")))
        return response_refusal(MHD_HTTP_METHOD_NOT_ALLOWED, "That takes %s", wanted);
    if (g_ascii_strtoull(header(request->connection, "Content-Length"), NULL, 10) > MOST_BODY_BYTES)
        return refuse_size();
    return request->route ? (Response){0} : page_file(door->files, url);
}

/* Called for the headers, for each part of the body, and then until it is answered. */
static enum MHD_Result on_request(void *data, struct MHD_Connection *connection, const char *url,
                                  const char *method, const char *version G_GNUC_UNUSED,
                                  const char *bytes, size_t *count, void **slot)
{
    HttpRequest *request = *slot;
    if (!request) {
        *slot = request = g_new(HttpRequest, 1);
        *request = (HttpRequest){
            .connection = connection, .body = g_string_new(""), .began = g_get_monotonic_time()};
        request->response = greet(data, request, url, method);
        /* Answering before the body closes the connection. */
        return request->response.status == MHD_HTTP_CONTENT_TOO_LARGE ? answer(data, request)
                                                                      : MHD_YES;
    }
    if (*count == 0)
        return answer(data, request);
    if (request->body->len <= MOST_BODY_BYTES)
        g_string_append_len(request->body, bytes, (gssize)*count);
    else if (g_get_monotonic_time() - request->began > G_USEC_PER_SEC)
        return MHD_NO; /* a refusal can't be sent until a chunked body ends */
    if (request->body->len > MOST_BODY_BYTES && !request->response.status)
        request->response = refuse_size();
    *count = 0;
    return MHD_YES;
}

static void on_finish(void *data G_GNUC_UNUSED, struct MHD_Connection *connection G_GNUC_UNUSED,
                      void **slot, enum MHD_RequestTerminationCode why G_GNUC_UNUSED)
{
    g_autofree HttpRequest *request = g_steal_pointer(slot);
    if (!request)
        return;
    job_stop(&request->asking.job);
    json_decref(request->asking.body);
    g_bytes_unref(request->response.body);
    g_string_free(request->body, TRUE);
    g_free(request->token);
}

static void turn_away_waiting(WebDoor *door, const Place *place, unsigned status, const char *why)
{
    for (guint i = door->waiting->len; i-- > 0;) {
        HttpRequest *request = door->waiting->pdata[i];
        if (place && request->asking.place != place)
            continue;
        request->response = response_refusal(status, "%s", why);
        resume(door, request);
    }
}

void web_door_catch_up(WebDoor *door)
{
    seat_refresh(door->seat);
    for (guint i = door->places->len; i-- > 0;) {
        Place *place = door->places->pdata[i];
        if (!guest_for_token(seat_view(door->seat), place->token)) {
            turn_away_waiting(door, place, MHD_HTTP_UNAUTHORIZED, "The GM has ended this seat");
            g_ptr_array_remove_index(door->places, i);
        } else if (place->streams->len > 0) {
            place_catch_up(place);
        }
    }
}

void web_door_watch(WebDoor *door, Watch *watch)
{
    const Whole now = g_get_monotonic_time();
    MHD_UNSIGNED_LONG_LONG milliseconds = 0;
    MHD_get_fdset(door->daemon, &watch->read, &watch->write, &watch->trouble, &watch->highest);
    if (MHD_get_timeout(door->daemon, &milliseconds) == MHD_YES)
        watch_until(watch, now + (Whole)milliseconds * 1000);
    EACH (const HttpRequest, request, door->waiting)
        watch_until(watch, request->asking.job.process ? FOREVER : now + RETRY_MICROSECONDS);
    EACH (const Place, place, door->places) {
        /* It found the table locked, and the one who had it may never ring. */
        watch_until(watch, place->streams->len > 0 && seat_trouble(place->seat)
                               ? now + 5LL * RETRY_MICROSECONDS
                               : FOREVER);
        EACH (const Stream, stream, place->streams)
            stream_watch(stream, watch);
    }
}

static void tend_streams(Place *place, const Watch *watch)
{
    for (guint i = place->streams->len; i-- > 0;)
        stream_tend(place->streams->pdata[i], watch);
    if (place->streams->len > 0 && seat_trouble(place->seat))
        place_catch_up(place);
}

void web_door_serve(WebDoor *door, Watch *watch)
{
    EACH (Place, place, door->places)
        tend_streams(place, watch);
    g_autoptr(GPtrArray) waiting = g_ptr_array_copy(door->waiting, NULL, NULL);
    EACH (HttpRequest, request, waiting)
        if (advance(door, request))
            resume(door, request);
    MHD_run_from_select(door->daemon, &watch->read, &watch->write, &watch->trouble);
    EACH (Place, place, door->places)
        place_note_presence(place);
}

static bool start(WebDoor *door, int listener, GError **error)
{
    struct MHD_OptionItem secure[] = {{MHD_OPTION_HTTPS_MEM_CERT, 0, door->certificate},
                                      {MHD_OPTION_HTTPS_MEM_KEY, 0, door->key},
                                      {MHD_OPTION_END, 0, NULL}};
    door->daemon = MHD_start_daemon(
        MHD_ALLOW_SUSPEND_RESUME | (door->key ? MHD_USE_TLS : 0), 0, NULL, NULL, on_request, door,
        MHD_OPTION_LISTEN_SOCKET, listener, MHD_OPTION_NOTIFY_COMPLETED, on_finish, NULL,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)MOST_CONNECTIONS, MHD_OPTION_PER_IP_CONNECTION_LIMIT,
        (unsigned)MOST_FROM_ONE_ADDRESS, MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)MOST_HEADER_BYTES, MHD_OPTION_ARRAY,
        door->key ? secure : &secure[2], MHD_OPTION_END);
    return door->daemon || fail(error, door->key ? "The certificate and key can't be used: they "
                                                   "must be a pair, in PEM, with no password"
                                                 : "The web door can't be opened");
}

WebDoor *web_door_open(Seat *seat, int listener, const char *certificate, const char *key,
                       GError **error)
{
    WebDoor *door = g_new(WebDoor, 1);
    *door = (WebDoor){.seat = seat,
                      .files = page_files_read(error),
                      .guard = guard_new(FREE_TOKEN_GUESSES),
                      .places = g_ptr_array_new_with_free_func((GDestroyNotify)place_close),
                      .waiting = g_ptr_array_new()};
    const bool ready =
        door->files &&
        (!key || (g_file_get_contents(certificate, &door->certificate, NULL, error) &&
                  g_file_get_contents(key, &door->key, NULL, error)));
    if (!ready || !start(door, listener, error))
        g_clear_pointer(&door, web_door_close);
    return door;
}

void web_door_close(WebDoor *door)
{
    if (!door)
        return;
    turn_away_waiting(door, NULL, MHD_HTTP_SERVICE_UNAVAILABLE, "The GM has stopped hosting");
    g_ptr_array_unref(door->places);
    if (door->daemon)
        MHD_stop_daemon(door->daemon);
    g_clear_pointer(&door->files, g_hash_table_unref);
    g_ptr_array_unref(door->waiting);
    guard_clear(&door->guard);
    g_free(door->certificate);
    g_free(door->key);
    g_free(door);
}
