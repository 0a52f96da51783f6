#include "host/web/picture.h"

#include "base/text.h"
#include "view/json/view_patch.h"

#include <string.h>

/* In real milliseconds, and null while the clock isn't moving. */
static json_t *time_left(const View *view)
{
    const Whole deadline = view->clock.deadline;
    return deadline ? json_integer(MAX(0, deadline - g_get_monotonic_time()) / 1000) : json_null();
}

static GBytes *bytes_of(char *text)
{
    return g_bytes_new_take(text, strlen(text));
}

static GBytes *event_of(const json_t *json)
{
    g_autofree char *text = json_compact(json);
    return bytes_of(g_strconcat("data: ", text, "\n\n", NULL));
}

static GBytes *whole_between(Picture *picture, const Seat *seat, const char *before,
                             const char *after)
{
    const View *view = picture->view;
    if (!picture->whole) {
        g_autoptr(json_t) json = view_record_to_json(&view->record, view);
        json_object_set_new(json, "sheet",
                            picture->sheet ? view_record_to_json(&picture->sheet->record, view)
                                           : json_null());
        json_object_set_new(json, "state", seat_state(seat));
        picture->whole = json_compact(json);
    }
    g_autoptr(json_t) left = time_left(view);
    g_autofree char *digits = json_compact(left);
    return bytes_of(
        g_strconcat(before, "{\"to_tick\":", digits, ",", picture->whole + 1, after, NULL));
}

GBytes *picture_body(Picture *picture, const Seat *seat)
{
    return whole_between(picture, seat, "", "");
}

GBytes *picture_first_event(Picture *picture, const Seat *seat, Feed feed)
{
    if (feed == FEED_VIEWS)
        return whole_between(picture, seat, "data: ", "\n\n");
    const View *view = picture->view;
    json_t *json = view_record_to_stream(&view->record, view);
    json_object_del(json, "log");
    json_object_set_new(json, "sheet",
                        picture->sheet ? view_record_to_stream(&picture->sheet->record, view)
                                       : json_null());
    json_object_set_new(json, "to_tick", time_left(view));
    g_autoptr(json_t) patch = json_pack("[o]", json);
    return event_of(patch);
}

/* NULL if nothing differs: a secret move must not so much as send an event. */
static GBytes *changes_event(const Picture *before, const Picture *after)
{
    json_t *of_view = view_patch((Seen){&before->view->record, before->view},
                                 (Seen){&after->view->record, after->view});
    json_t *of_sheet = view_patch((Seen){(const Record *)before->sheet, before->view},
                                  (Seen){(const Record *)after->sheet, after->view});
    g_autoptr(json_t) patch = of_view ? of_view : json_object();
    json_object_del(patch, "log"); /* the page reads headlines */
    if (of_sheet)
        json_object_set_new(patch, "sheet", of_sheet);
    if (json_object_size(patch) == 0 && before->view->clock.deadline == after->view->clock.deadline)
        return NULL;
    json_object_set_new(patch, "to_tick", json_pack("[o]", time_left(after->view)));
    return event_of(patch);
}

/* A whole View also has the state, which may change alone. */
static GBytes *views_event(const Picture *before, Picture *after, const Seat *seat)
{
    g_autoptr(GBytes) event = picture_first_event(after, seat, FEED_VIEWS);
    const bool same = g_strcmp0(before->whole, after->whole) == 0 &&
                      before->view->clock.deadline == after->view->clock.deadline;
    return same ? NULL : g_steal_pointer(&event);
}

static void publish(const Picture *before, Picture *after, const Seat *seat,
                    const GPtrArray *streams, Feed feed)
{
    g_autoptr(GBytes) event = NULL;
    g_autoptr(GBytes) afresh = NULL;
    EACH (Stream, stream, streams) {
        if (stream_feed(stream) != feed)
            continue;
        if (!event && !(event = feed == FEED_VIEWS ? views_event(before, after, seat)
                                                   : changes_event(before, after)))
            return;
        if (stream_is_behind(stream) && !afresh)
            afresh = picture_first_event(after, seat, feed);
        stream_send(stream, stream_is_behind(stream) ? afresh : event);
    }
}

void picture_update(Picture *picture, Seat *seat, const GPtrArray *streams)
{
    const View *view = seat_view(seat);
    if (view == picture->view)
        return;
    const SheetView *sheet = seat_sheet(seat, view->own);
    Picture before = *picture;
    *picture = (Picture){(const View *)record_share(&view->record),
                         sheet ? (const SheetView *)record_share(&sheet->record) : NULL, NULL};
    publish(&before, picture, seat, streams, FEED_VIEWS);
    publish(&before, picture, seat, streams, FEED_CHANGES);
    picture_clear(&before);
}

void picture_clear(Picture *picture)
{
    record_free(GSIZE_TO_POINTER(picture->view));
    record_free(GSIZE_TO_POINTER(picture->sheet));
    g_free(picture->whole);
}
