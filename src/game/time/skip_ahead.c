/* Skipping a stat ahead. Between two firings of the slowest drain only the faster ones act, so the
 * same method runs within itself. Drains repeat in laps, and a lap that met no bound moves the
 * bandwidth by the same amount each time. */
#include "game/time/skip_ahead.h"

/* Where a run has got to, and the extremes that it would have reached with no bounds. */
typedef struct {
    Ticks now;
    Whole lowest, highest;
} Stage;

static const SteadyDrain *drain_at(const Course *course, guint index)
{
    return &g_array_index(course->drains, SteadyDrain, index);
}

static Ticks common_divisor(Ticks one, Ticks other)
{
    return one % other == 0 ? other : common_divisor(other, one % other);
}

/* The ticks after which the fastest `count` drains line up again, or more than `ticks`. */
static Ticks lap_length(const Course *course, guint count, Ticks ticks)
{
    Ticks length = 1;
    for (guint i = 0; i < count && length <= ticks; i++)
        length *= drain_at(course, i)->every / common_divisor(length, drain_at(course, i)->every);
    return length;
}

static void regenerate(Course *course, Stage *run, Ticks ticks)
{
    const Whole raised = course->bandwidth + course->regen * ticks;
    run->highest = MAX(run->highest, raised);
    run->now += ticks;
    course->bandwidth = MIN(raised, course->max);
}

static bool pass_one_tick(Course *course, Stage *run, guint count)
{
    Whole left = MIN(course->bandwidth + course->regen, course->max);
    for (guint i = 0; i < count; i++) {
        const SteadyDrain *drain = drain_at(course, i);
        left -= (drain->age + run->now + 1) % drain->every == 0 ? drain->amount : 0;
    }
    course->steps += count;
    if (MAX(left, 0) < course->floor || course->steps > course->most_steps)
        return false;
    regenerate(course, run, 1);
    run->lowest = MIN(run->lowest, left);
    course->bandwidth = MAX(left, 0);
    return true;
}

static Whole laps_like(const Course *course, const Stage *lap, Whole change)
{
    if (change == 0)
        return FOREVER;
    if (lap->highest > course->max || lap->lowest < 0)
        return 0;
    return change > 0 ? (course->max - lap->highest) / change
                      : (lap->lowest - course->floor) / -change;
}

static bool run_until(Course *course, Stage *run, guint count, Ticks end);

static bool run_lap(Course *course, Stage *lap, guint count, Ticks end)
{
    const SteadyDrain *slowest = drain_at(course, count - 1);
    while (lap->now < end) {
        const Ticks fires = lap->now + slowest->every - (slowest->age + lap->now) % slowest->every;
        if (!run_until(course, lap, count - 1, MIN(fires - 1, end)) ||
            (fires <= end && !pass_one_tick(course, lap, count)))
            return false;
    }
    return true;
}

/* Runs the fastest `count` drains. Returns false if it stopped short. */
static bool run_until(Course *course, Stage *run, guint count, Ticks end)
{
    if (count == 0)
        regenerate(course, run, end - run->now);
    const Ticks length = lap_length(course, count, end - run->now);
    bool going = true;
    while (going && run->now < end) {
        const Whole start = course->bandwidth;
        Stage lap = {run->now, FOREVER, 0};
        course->steps += count;
        going = run_lap(course, &lap, count, MIN(end, run->now + length));
        const Whole change = course->bandwidth - start;
        const Whole laps = going && end - lap.now >= length
                               ? MIN(laps_like(course, &lap, change), (end - lap.now) / length)
                               : 0;
        course->bandwidth += laps * change;
        run->now = lap.now + laps * length;
        run->lowest = MIN(run->lowest, lap.lowest + MIN(0, laps * change));
        run->highest = MAX(run->highest, lap.highest + MAX(0, laps * change));
    }
    return going;
}

static int fastest_first(gconstpointer one, gconstpointer other)
{
    const Ticks first = ((const SteadyDrain *)one)->every;
    const Ticks second = ((const SteadyDrain *)other)->every;
    return (first > second) - (first < second);
}

Ticks course_run(Course *course, Ticks ticks)
{
    Stage run = {0, FOREVER, 0};
    g_array_sort(course->drains, fastest_first);
    run_until(course, &run, course->drains->len, ticks);
    return run.now;
}
