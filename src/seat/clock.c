#include "seat/clock.h"

bool clock_is_running(const Seat *seat)
{
    return seat->status.clock.running && ((seat->on_screen && seat->viewer == VIEWER_GM) ||
                                          store_present_elsewhere(seat->store, PRESENCE_GM_SCREEN));
}

static Whole real_time(const LiveClock *clock, Whole game_time)
{
    return (Whole)((double)game_time / amount_points(clock->speed));
}

static void hold(LiveClock *clock)
{
    clock->remaining = time_to_tick(clock->deadline, clock->speed, clock->remaining);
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

/* Ticks keep their beat, but ones that were missed are never made up. */
void clock_beat(LiveClock *clock)
{
    const Whole now = g_get_monotonic_time();
    const Whole period = real_time(clock, TICK_MICROSECONDS);
    clock->deadline = (now - clock->deadline < period / 2 ? clock->deadline : now) + period;
}
