/* The live clock. Its deadline is in the table file, so a tick happens once however many screens
 * wait for it: the first to take the write lock moves the deadline on. */
#include "seat/private.h"
#include "table/tick.h"

bool clock_is_running(const Seat *seat)
{
    return seat->status.clock.running && ((seat->on_screen && seat->viewer == VIEWER_GM) ||
                                          store_present_elsewhere(seat->store, PRESENCE_GM_SCREEN));
}

Whole clock_remaining(const LiveClock *clock)
{
    const double left = clock->deadline ? (double)(clock->deadline - g_get_monotonic_time()) *
                                              amount_points(clock->speed)
                                        : (double)clock->remaining;
    return (Whole)CLAMP(left, 0, TICK_MICROSECONDS);
}

static Whole real_time(const LiveClock *clock, Whole game_time)
{
    return (Whole)((double)game_time / amount_points(clock->speed));
}

static void hold(LiveClock *clock)
{
    clock->remaining = clock_remaining(clock);
    clock->deadline = 0;
}

void clock_stop(LiveClock *clock)
{
    hold(clock);
    clock->running = false;
}

void clock_start(LiveClock *clock, Amount speed)
{
    hold(clock);
    clock->running = true;
    clock->speed = speed;
}

void clock_follow(LiveClock *clock, const Table *table)
{
    if (clock->running && table_overloaded(table))
        hold(clock);
    else if (clock->running && !clock->deadline)
        clock->deadline = g_get_monotonic_time() + real_time(clock, clock->remaining);
}

bool seat_tick_live(Seat *seat, GError **error)
{
    seat_begin(seat, true);
    Status status = seat->status;
    const Whole now = g_get_monotonic_time();
    if (!clock_is_running(seat) || !status.clock.deadline || now < status.clock.deadline)
        return store_end(seat->store, NULL, error);
    /* Ticks keep their beat, but ones that were missed are never made up. */
    const Whole period = real_time(&status.clock, TICK_MICROSECONDS);
    status.clock.deadline =
        (now - status.clock.deadline < period / 2 ? status.clock.deadline : now) + period;
    g_autoptr(GPtrArray) log = log_new();
    Scene scene = {
        .table = table_copy(seat->table), .roller = seat->roller, .log = log, .live = true};
    Move move = {"clock", "live ticks", VIEWER_GM, g_array_set_size(seat->roller->faces, 0),
                 log,     true};
    const bool ticked = tick_once(&scene);
    EACH (const LogLine, line, log)
        move.live = move.live && line->tone == TONE_ROUTINE;
    if (ticked)
        seat_commit_move(seat, status, &move, &scene, NULL);
    else
        store_end(seat->store, NULL, NULL);
    table_free(scene.table);
    if (!scene.error)
        return true;
    g_propagate_error(error, scene.error);
    return false;
}
