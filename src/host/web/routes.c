#include "host/web/routes.h"

#include "host/web/drafts.h"
#include "host/web/limits.h"
#include "seat/replies.h"
#include "view/json/view_json.h"

#include <unistd.h>

static const Response NOT_YET = {0};

static const char *text_in(const Asking *asking, const char *key)
{
    return json_string_value(json_object_get(asking->body, key));
}

static Response lacks_command(void)
{
    return response_refusal(MHD_HTTP_BAD_REQUEST, "The body needs a \"command\", as text");
}

static Response collect(Asking *asking)
{
    GBytes *output = job_collect(&asking->job);
    if (output && g_bytes_get_size(output) == 0) {
        g_bytes_unref(output);
        return response_refusal(MHD_HTTP_SERVICE_UNAVAILABLE, "The odds could not be worked out");
    }
    return output ? response_of(MHD_HTTP_OK, output) : NOT_YET;
}

static G_NORETURN void end_job(void)
{
    fflush(stdout);
    _exit(0);
}

static Response view(Asking *asking)
{
    return response_of(MHD_HTTP_OK, place_view(asking->place));
}

static GBytes *reply_bytes(const Reply *reply)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    reply_write_json(reply, stream);
    fclose(stream);
    return g_bytes_new_take(text, size);
}

static Response run_command(Asking *asking, const char *command, const char *ticket)
{
    Seat *seat = asking->place->seat;
    g_autoptr(Reply) reply = seat_run_once(seat, command, ticket);
    if (reply->locked)
        return asking->last_try ? response_of(MHD_HTTP_SERVICE_UNAVAILABLE, reply_bytes(reply))
                                : NOT_YET;
    if (!reply->odds)
        return response_of(MHD_HTTP_OK, reply_bytes(reply));
    if (!asking->may_fork || !job_fork(&asking->job))
        return NOT_YET;
    reply_work_out_odds(reply, seat);
    reply_write_json(reply, stdout);
    end_job();
}

static char *ticket_in(const Asking *asking)
{
    const json_t *id = json_object_get(asking->body, "id");
    return id && !json_is_null(id) ? json_compact(id) : g_strdup("");
}

static bool ticket_fits(const char *ticket)
{
    return strlen(ticket) <= MOST_TICKET_BYTES + strlen("\"\"");
}

static Response refusal_of(char *why)
{
    json_t *json = json_pack("{sb ss}", "ok", false, "error", why);
    g_free(why);
    return response_json(json);
}

/* The first of those whom the page took to be standing who no longer is, or NULL. */
static const char *fallen_meanwhile(const Asking *asking)
{
    const json_t *names = json_object_get(asking->body, "standing");
    if (names)
        place_catch_up(asking->place);
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        const Entry *who = FIND(Entry, seat_view(asking->place->seat)->entries, name);
        if (name && (!who || who->wounds == WOUNDS_DOWN))
            return name;
    }
    return NULL;
}

/* What became of a request whose answer was lost. One that hasn't been run now never will be. */
static Response fate(Asking *asking)
{
    g_autofree char *ticket = ticket_in(asking);
    GBytes *first = place_recall(asking->place, ticket);
    if (first)
        return response_of(MHD_HTTP_OK, first);
    g_autoptr(GError) error = NULL;
    const bool done = seat_has_ticket(asking->place->seat, ticket, &error);
    if (error)
        return asking->last_try
                   ? response_refusal(MHD_HTTP_SERVICE_UNAVAILABLE, "%s", error->message)
                   : NOT_YET;
    const Response response =
        done ? response_json(json_pack("{sb s[] s{}}", "ok", true, "lines", "result"))
             : refusal_of(g_strdup("It never reached the table."));
    if (ticket_fits(ticket))
        place_remember(asking->place, ticket, response.body);
    return response;
}

static Response run(Asking *asking)
{
    const char *command = text_in(asking, "command");
    g_autofree char *ticket = ticket_in(asking);
    if (!command)
        return lacks_command();
    if (!ticket_fits(ticket))
        return response_refusal(MHD_HTTP_BAD_REQUEST, "The limit for an id is %d bytes",
                                MOST_TICKET_BYTES);
    GBytes *first = place_recall(asking->place, ticket);
    if (first)
        return response_of(MHD_HTTP_OK, first);
    const char *fallen = fallen_meanwhile(asking);
    const bool too_late = fallen && !seat_has_ticket(asking->place->seat, ticket, NULL);
    const Response response =
        too_late ? refusal_of(
                       g_strconcat(fallen, " has just fallen or gone, so nothing was done.", NULL))
        : asking->job.process ? collect(asking)
                              : run_command(asking, command, ticket);
    if (response.status == MHD_HTTP_OK)
        place_remember(asking->place, ticket, response.body);
    return response;
}

/* Each of `completions` would follow `stem`. */
static Response preview(Asking *asking)
{
    const char *command = text_in(asking, "command");
    if (!command)
        return lacks_command();
    Completion completion;
    g_autoptr(GPtrArray) words = seat_complete(asking->place->seat, command, 0, &completion);
    json_t *json = preview_to_json(asking->place->seat, command);
    json_object_set_new(json, "stem", json_stringn(command, completion.start));
    json_object_set_new(json, "completions", texts_to_json(words));
    return response_json(json);
}

static Response headlines(Asking *asking)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) log = seat_latest_headlines(asking->place->seat, MOST_LOG_LINES, &error);
    if (!log)
        return error->code == FAULT_LOCKED && !asking->last_try
                   ? NOT_YET
                   : response_refusal(MHD_HTTP_SERVICE_UNAVAILABLE, "%s", error->message);
    json_t *lines = json_array();
    EACH (const Record, line, log)
        json_array_append_new(lines, view_record_to_json(line, NULL));
    return response_json(lines);
}

static Response draft(Asking *asking)
{
    place_catch_up(asking->place);
    json_t *json = draft_work_out(asking->place->seat, asking->body);
    return json ? response_json(json) : response_refusal(MHD_HTTP_BAD_REQUEST, "That is no draft");
}

static Response weigh(Asking *asking)
{
    if (asking->job.process)
        return collect(asking);
    place_catch_up(asking->place);
    const View *seen = seat_view(asking->place->seat);
    if (!asking->may_fork || !job_fork(&asking->job))
        return NOT_YET;
    json_dumpf(draft_weigh(asking->place->seat, seen, asking->body), stdout, JSON_COMPACT);
    end_job();
}

const Route *route_at(const char *url)
{
    static const Route ROUTES[] = {
        {"GET", "/api/view", .answer = view},
        {"GET", "/api/events", .feed = FEED_VIEWS},
        {"POST", "/api/do", .answer = run},
        {"POST", "/api/preview", .answer = preview},
        {"POST", "/api/fate", .answer = fate},
        {"GET", "/api/changes", .feed = FEED_CHANGES},
        {"GET", "/api/headlines", .answer = headlines},
        {"POST", "/api/draft", .answer = draft},
        {"POST", "/api/weigh", .answer = weigh},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(ROUTES); i++)
        if (g_str_equal(ROUTES[i].url, url))
            return &ROUTES[i];
    return NULL;
}
