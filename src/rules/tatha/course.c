/* Skipping a stat ahead. Steady drains repeat in laps, and a lap that met no bound moves the
 * bandwidth by the same amount each time. */
#include "rules/tatha/stat.h"

typedef struct {
    Ticks end;
    Whole start, lowest, highest;
    bool bounded;
} Lap;

static Ticks common_divisor(Ticks one, Ticks other)
{
    return one % other == 0 ? other : common_divisor(other, one % other);
}

/* The ticks after which all drains line up again, or more than `ticks`. */
static Ticks lap_length(const GArray *drains, Ticks ticks)
{
    Ticks length = 1;
    for (guint i = 0; i < drains->len && length <= ticks; i++) {
        const Ticks every = g_array_index(drains, SteadyDrain, i).every;
        length *= every / common_divisor(length, every);
    }
    return length;
}

/* Shortens `gap` to the next firing after `now`, and returns what is drained at its end. */
static Whole next_firing(const GArray *drains, Ticks now, Ticks *gap)
{
    Whole amount = 0;
    for (guint i = 0; i < drains->len; i++) {
        const SteadyDrain *drain = &g_array_index(drains, SteadyDrain, i);
        const Ticks wait = drain->every - (drain->age + now) % drain->every;
        if (wait <= *gap)
            amount = drain->amount + (wait == *gap ? amount : 0);
        *gap = MIN(*gap, wait);
    }
    return amount;
}

static Whole laps_like(const Lap *lap, const Course *course)
{
    const Whole change = course->bandwidth - lap->start;
    if (change == 0)
        return FOREVER;
    if (lap->bounded)
        return 0;
    return change > 0 ? (course->max - lap->highest) / change
                      : (lap->lowest - course->floor) / -change;
}

Ticks course_run(Course *course, Ticks ticks)
{
    const Ticks length = lap_length(course->drains, ticks);
    Lap lap = {.end = length, .start = course->bandwidth, .lowest = FOREVER};
    for (Ticks now = 0; now < ticks;) {
        course->steps += course->drains->len;
        Ticks gap = MIN(ticks, lap.end) - now;
        const Whole drained = next_firing(course->drains, now, &gap);
        const Whole raised = course->bandwidth + course->regen * gap;
        const Whole left = MIN(raised, course->max) - drained;
        if (MAX(left, 0) < course->floor) {
            course->bandwidth = MIN(raised - course->regen, course->max);
            return now + gap - 1;
        }
        course->bandwidth = MAX(left, 0);
        now += gap;
        lap = (Lap){lap.end, lap.start, MIN(lap.lowest, left), MAX(lap.highest, raised),
                    lap.bounded || raised > course->max || left < 0};
        if (now == lap.end) {
            const Whole laps = MIN(laps_like(&lap, course), (ticks - now) / length);
            course->bandwidth += laps * (course->bandwidth - lap.start);
            now += laps * length;
            lap = (Lap){.end = now + length, .start = course->bandwidth, .lowest = FOREVER};
        }
    }
    return ticks;
}
