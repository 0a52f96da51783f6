/* The live clock's deadline is in the table file, so a tick happens once however many screens wait
 * for it: the first to take the write lock moves the deadline on. */
#include "game/time/tick.h"
#include "seat/clock.h"
#include "seat/transaction.h"
#include "view/log/sentences.h"

static bool is_uneventful(const GPtrArray *events)
{
    EACH (const Event, event, events)
        if (!event_is_part(event) && sentence_of(event->kind)->tone != TONE_ROUTINE)
            return false;
    return true;
}

bool seat_tick_live(Seat *seat, GError **error)
{
    seat_begin(seat, true);
    Status status = seat->status;
    if (!clock_is_running(seat) || !status.clock.deadline ||
        g_get_monotonic_time() < status.clock.deadline)
        return store_end(seat->store, NULL, error);
    clock_beat(&status.clock);

    g_auto(Chronicle) chronicle = chronicle_new();
    Scene scene = {table_copy(seat->table), seat->roller, &chronicle.listener, .live = true};
    roller_start_move(seat->roller);
    seat->roller->queued = scene.table->time->queued;
    if (tick_once(&scene)) {
        const Move move = {.actor = "clock",
                           .command = "live ticks",
                           .roller = seat->roller,
                           .events = chronicle.events,
                           .running = true,
                           .live = is_uneventful(chronicle.events)};
        seat_commit_move(seat, status, &move, &scene, NULL);
    } else {
        store_end(seat->store, NULL, NULL);
    }
    seat->roller->queued = NULL;
    table_free(scene.table);
    if (!scene.error)
        return true;
    g_propagate_error(error, scene.error);
    return false;
}
