#include "seat/transaction.h"

#include "seat/clock.h"

void seat_begin(Seat *seat, bool writing)
{
    Status status;
    if (!store_begin(seat->store, writing, &status) || status.revision == seat->status.revision ||
        !store_catch_up(seat->store, seat->table))
        return;
    seat->view_is_stale = true;
    seat->status = status;
    seat->table->last_id = status.last_id;
}

bool seat_commit(Seat *seat, Status status, Table **table, GError **error)
{
    if (!store_end(seat->store, &status, error))
        return false;
    table_free(seat->table);
    seat->table = g_steal_pointer(table);
    seat->status = status;
    seat->view_is_stale = true;
    return true;
}

bool seat_commit_move(Seat *seat, Status status, const Move *move, Scene *scene, const Shelf *shelf)
{
    if (!clock_is_running(seat))
        clock_stop(&status.clock);
    if (!status.clock.running && scene->table->time->ticks != seat->table->time->ticks)
        status.clock.remaining = TICK_MICROSECONDS;
    clock_follow(&status.clock, scene->table);
    store_add_move(seat->store, &status, move, seat->table, scene->table, shelf);
    return seat_commit(seat, status, &scene->table, &scene->error);
}
