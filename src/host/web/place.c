#include "host/web/place.h"

#include "base/limits.h"
#include "host/web/limits.h"
#include "view/json/view_json.h"

#include <string.h>

typedef struct {
    char *ticket;
    GBytes *answer;
} Kept;

Place *place_open(const char *path, const Guest *guest, GError **error)
{
    Seat *seat = seat_open(
        &(SeatOptions){.path = path, .viewer = guest->id, .seed = UNSET, .impatient = true}, error);
    if (!seat)
        return NULL;
    Place *place = g_new(Place, 1);
    *place = (Place){.token = g_strdup(guest->token), .seat = seat, .streams = g_ptr_array_new()};
    return place;
}

static void forget_oldest(Place *place)
{
    g_autofree Kept *kept = g_queue_pop_tail(&place->answers);
    place->answer_bytes -= g_bytes_get_size(kept->answer);
    g_free(kept->ticket);
    g_bytes_unref(kept->answer);
}

void place_close(Place *place)
{
    while (place->streams->len > 0)
        stream_end(place->streams->pdata[0]);
    while (place->answers.length > 0)
        forget_oldest(place);
    place_note_presence(place);
    seat_close(place->seat);
    g_ptr_array_unref(place->streams);
    g_free(place->token);
    g_free(place->picture);
    g_free(place);
}

bool place_admits(Place *place)
{
    const Whole price = G_USEC_PER_SEC / REQUESTS_A_SECOND;
    const Whole now = g_get_monotonic_time();
    if (place->busy_until - now > REQUESTS_AT_ONCE * price)
        return false;
    place->busy_until = MAX(place->busy_until, now) + price;
    return true;
}

void place_note_presence(Place *place)
{
    if (place->present != (place->streams->len > 0))
        seat_show_presence(place->seat, place->present = !place->present);
}

/* Returns whether it differs from the last. A secret move must not so much as send an event. */
static bool draw_picture(Place *place)
{
    const View *view = seat_view(place->seat);
    const SheetView *sheet = seat_sheet(place->seat, view->own);
    g_autoptr(json_t) json = view_record_to_json(&view->record, view);
    json_object_set_new(json, "sheet",
                        sheet ? view_record_to_json(&sheet->record, view) : json_null());
    json_object_set_new(json, "state", seat_state(place->seat));
    /* This machine's time means nothing to a page, which gets `to_tick` instead. */
    json_object_del(json_object_get(json, "clock"), "deadline");
    json_object_del(json_object_get(json, "clock"), "remaining");

    g_autofree char *before = place->picture;
    place->picture = json_compact(json);
    const bool changed =
        g_strcmp0(before, place->picture) != 0 || view->clock.deadline != place->deadline;
    place->deadline = view->clock.deadline;
    return changed;
}

/* `to_tick` is in real milliseconds, and null while the clock isn't moving. */
static GBytes *picture_now(const Place *place, const char *before, const char *after)
{
    const Figure left = place->deadline
                            ? digits_text(MAX(0, place->deadline - g_get_monotonic_time()) / 1000)
                            : (Figure){"null"};
    char *text =
        g_strconcat(before, "{\"to_tick\":", left.text, ",", place->picture + 1, after, NULL);
    return g_bytes_new_take(text, strlen(text));
}

static void publish(Place *place)
{
    if (!draw_picture(place))
        return;
    g_autoptr(GBytes) event = picture_now(place, "data: ", "\n\n");
    EACH (Stream, stream, place->streams)
        stream_send(stream, event);
}

void place_catch_up(Place *place)
{
    if (seat_refresh(place->seat) || !place->picture)
        publish(place);
}

GBytes *place_view(Place *place)
{
    place_catch_up(place);
    return picture_now(place, "", "");
}

enum MHD_Result place_open_stream(Place *place, struct MHD_Connection *connection)
{
    place_catch_up(place);
    if (place->streams->len >= MOST_STREAMS)
        stream_end(place->streams->pdata[0]);
    g_autoptr(GBytes) first = picture_now(place, "data: ", "\n\n");
    return stream_open(place->streams, connection, first);
}

GBytes *place_recall(const Place *place, const char *ticket)
{
    for (const GList *link = place->answers.head; link; link = link->next) {
        const Kept *kept = link->data;
        if (g_str_equal(kept->ticket, ticket))
            return g_bytes_ref(kept->answer);
    }
    return NULL;
}

void place_remember(Place *place, const char *ticket, GBytes *answer)
{
    if (!*ticket || g_bytes_get_size(answer) > MOST_KEPT_BYTES / 2)
        return;
    const Kept kept = {g_strdup(ticket), g_bytes_ref(answer)};
    g_queue_push_head(&place->answers, g_memdup2(&kept, sizeof kept));
    place->answer_bytes += g_bytes_get_size(answer);
    while (place->answers.length > LIMIT_TICKETS || place->answer_bytes > MOST_KEPT_BYTES)
        forget_oldest(place);
}
