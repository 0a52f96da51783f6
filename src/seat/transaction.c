#include "seat/transaction.h"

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

bool seat_commit(Seat *seat, Status status, Table **table, GError **error)
{
    if (seat->ticket)
        store_add_ticket(seat->store, seat->viewer, seat->ticket);
    if (!store_end(seat->store, &status, error))
        return false;
    table_free(seat->table);
    seat->table = g_steal_pointer(table);
    seat->status = status;
    seat->view_is_stale = true;
    return true;
}

bool seat_commit_move(Seat *seat, Status status, const Move *move, Scene *scene,
                      const Library *library)
{
    if (!clock_is_running(seat))
        clock_stop(&status.clock);
    if (!status.clock.running && scene->table->time->ticks != seat->table->time->ticks)
        status.clock.remaining = TICK_MICROSECONDS;
    clock_follow(&status.clock, scene->table);
    store_add_move(seat->store, &status, move, seat->table, scene->table, library);
    return seat_commit(seat, status, &scene->table, &scene->error);
}
