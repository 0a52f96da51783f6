#include "seat/transaction.h"

#include "game/state/changes.h"
#include "seat/clock.h"

bool seat_begin(Seat *seat, bool writing)
{
    Status status;
    if (!store_begin(seat->store, writing, &status))
        return false;
    if (status.revision == seat->status.revision)
        return true;
    if (!store_catch_up(seat->store, seat->table))
        return false;
    seat->view_is_stale = true;
    seat->status = status;
    seat->table->last_id = status.last_id;
    return true;
}

/* Rounds don't tick while the clock runs, so the log must say when it does. */
static void log_the_clock(Seat *seat, const Status *status)
{
    const LiveClock *was = &seat->status.clock;
    if (status->clock.running == was->running)
        return;
    g_auto(Chronicle) chronicle = chronicle_new();
    Scene scene = {.table = seat->table, .listener = &chronicle.listener};
    tell(&scene, NULL, was->running ? EVENT_CLOCK_STOPS : EVENT_CLOCK_STARTS);
    store_add_aside(seat->store, status->head, chronicle.events);
}

bool seat_commit(Seat *seat, Status status, GError **error)
{
    if (seat->ticket)
        store_add_ticket(seat->store, seat->viewer, seat->ticket);
    log_the_clock(seat, &status);
    if (!store_end(seat->store, &status, error)) {
        seat->status.revision = UNSET; /* an undo may have been read back already */
        return false;
    }
    seat->status = status;
    seat->view_is_stale = true;
    return true;
}

bool seat_commit_move(Seat *seat, Status status, const Move *move, const Library *library,
                      GError **error)
{
    Table *table = seat->table;
    if (!clock_is_running(seat))
        clock_stop(&status.clock);
    if (!status.clock.running && table->time->ticks != table->changes->time->ticks)
        status.clock.remaining = TICK_MICROSECONDS;
    clock_follow(&status.clock, table);
    store_add_move(seat->store, &status, move, table, library);
    if (!seat_commit(seat, status, error))
        return false;
    changes_keep(table);
    return true;
}
