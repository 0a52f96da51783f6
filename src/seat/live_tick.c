/* The live clock's deadline is in the table file, so a tick happens once however many screens wait
 * for it: the first to take the write lock moves the deadline on. */
#include "game/act_json.h"
#include "game/play.h"
#include "game/state/changes.h"
#include "seat/clock.h"
#include "seat/replays.h"
#include "seat/transaction.h"
#include "sheet/editor.h"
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
    Library *library = library_new(store_library(seat->store));
    LibraryEditor editor = library_editor(library);
    Scene scene = {seat->table, seat->roller, &chronicle.listener, .editor = &editor.editor,
                   .live = true};
    const Act tick = {ACT_LIVE_TICK, .number = 1};
    changes_begin(seat->table);
    roller_start_move(seat->roller);
    seat->roller->queued = seat->table->time->queued;
    if (game_move(&scene, &tick)) {
        g_autoptr(GPtrArray) replays = list_new();
        g_autoptr(json_t) acts = json_pack("[o]", act_to_json(&tick));
        replays_add(replays, "live ticks", &scene, acts);
        const Move move = {.actor = "clock",
                           .command = "live ticks",
                           .events = chronicle.events,
                           .replays = replays,
                           .live = is_uneventful(chronicle.events)};
        seat_commit_move(seat, status, &move, NULL, &scene.error);
    } else {
        store_end(seat->store, NULL, NULL);
    }
    seat->roller->queued = NULL;
    library_free(library);
    if (seat->table->changes)
        changes_take_back(seat->table);
    if (!scene.error)
        return true;
    g_propagate_error(error, scene.error);
    return false;
}
