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
    picture_clear(&place->picture);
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

void place_catch_up(Place *place)
{
    seat_refresh(place->seat);
    picture_update(&place->picture, place->seat, place->streams);
}

GBytes *place_view(Place *place)
{
    place_catch_up(place);
    return picture_body(&place->picture, place->seat);
}

enum MHD_Result place_open_stream(Place *place, struct MHD_Connection *connection, Feed feed)
{
    place_catch_up(place);
    if (place->streams->len >= MOST_STREAMS)
        stream_end(place->streams->pdata[0]);
    g_autoptr(GBytes) first = picture_first_event(&place->picture, place->seat, feed);
    return stream_open(place->streams, connection, feed, first);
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
