#include "game/intensity/routine.h"

enum { MEALS_NEEDED = 3, LONG_NIGHT_TICKS = 10 * HOUR_TICKS, MOST_CREDIT = 10 };

static const Field FIELDS[] = {
    {FIELD(BOOL, Routine, kept), .flags = PLAY | SHOWN, .initial = true,
     .help = "Sleep and meals are taken for granted"},
    {FIELD(WHOLE, Routine, elapsed), .flags = PLAY, RANGE(0, AMOUNT_LIMIT),
     .help = "Ticks since the routine was turned off"},
    {FIELD(NUMBERS, Routine, sleeps), .flags = PLAY,
     .help = "When each recent sleep began and ended, in those ticks"},
    {FIELD(NUMBERS, Routine, meals), .flags = PLAY, .help = "When the last three meals were eaten"},
    {FIELD(WHOLE, Routine, credit), .flags = PLAY | SHOWN, RANGE(-MOST_CREDIT, MOST_CREDIT),
     .help = "Good days less bad ones, which count at the next spawn"},
    {0},
};
const Schema ROUTINE_SCHEMA = {"routine", sizeof(Routine), FIELDS, NULL};

static Ticks at(const GArray *times, guint index)
{
    return g_array_index(times, Ticks, index);
}

void routine_set(Routine *routine, bool kept)
{
    routine->kept = kept;
    routine->elapsed = 0;
    g_array_set_size(routine->sleeps, 0);
    g_array_set_size(routine->meals, 0);
    if (kept)
        return;
    g_array_append_vals(routine->sleeps, (Ticks[]){-NIGHT_TICKS, 0}, 2);
    g_array_append_vals(routine->meals, (Ticks[MEALS_NEEDED]){0}, MEALS_NEEDED);
}

void routine_eat(Routine *routine)
{
    if (routine->kept)
        return;
    g_array_append_val(routine->meals, routine->elapsed);
    if (routine->meals->len > MEALS_NEEDED)
        g_array_remove_index(routine->meals, 0);
}

Ticks routine_slept(const Routine *routine)
{
    const Ticks day_ago = routine->elapsed - DAY_TICKS;
    Ticks slept = 0;
    for (guint i = 0; i + 1 < routine->sleeps->len; i += 2) {
        const Ticks span = at(routine->sleeps, i + 1) - MAX(at(routine->sleeps, i), day_ago);
        slept += CLAMP(span, 0, DAY_TICKS);
    }
    return slept;
}

Whole routine_meals(const Routine *routine)
{
    Whole meals = 0;
    for (guint i = 0; i < routine->meals->len; i++)
        meals += at(routine->meals, i) > routine->elapsed - DAY_TICKS;
    return meals;
}

const char *routine_lack(const Routine *routine)
{
    if (routine->kept)
        return NULL;
    const bool hungry = routine_meals(routine) < MEALS_NEEDED;
    if (routine_slept(routine) < NIGHT_TICKS)
        return hungry ? "needs sleep and meals" : "needs sleep";
    return hungry ? "needs meals" : NULL;
}

/* The ticks until the first of these times is a day old. */
static Ticks until_one_ages_out(const GArray *times, Ticks day_ago)
{
    for (guint i = 0; i < times->len; i++)
        if (at(times, i) > day_ago)
            return at(times, i) - day_ago;
    return FOREVER;
}

Ticks routine_alike(const Routine *routine, bool asleep)
{
    const bool past_changing = routine_meals(routine) == 0 && routine->credit == -MOST_CREDIT;
    if (routine->kept || past_changing)
        return FOREVER;
    const Ticks day_ago = routine->elapsed - DAY_TICKS;
    const Ticks to_sleep_edge = until_one_ages_out(routine->sleeps, day_ago);
    const Ticks to_meal_edge = until_one_ages_out(routine->meals, day_ago);
    Ticks alike = MIN(DAY_TICKS - routine->elapsed % DAY_TICKS, MIN(to_sleep_edge, to_meal_edge));
    bool losing_sleep = false;
    for (guint i = 0; i < routine->sleeps->len && at(routine->sleeps, i) <= day_ago; i++)
        losing_sleep = !losing_sleep;
    const Ticks spare = routine_slept(routine) - NIGHT_TICKS;
    if (losing_sleep && !asleep && spare >= 0)
        alike = MIN(alike, spare + 1);
    if (asleep && !losing_sleep && spare < 0)
        alike = MIN(alike, -spare);
    return alike;
}

void routine_pass(Routine *routine, Ticks ticks, bool asleep)
{
    if (routine->kept)
        return;
    GArray *sleeps = routine->sleeps;
    if (asleep && (sleeps->len < 2 || at(sleeps, sleeps->len - 1) != routine->elapsed))
        g_array_append_vals(sleeps, (Ticks[]){routine->elapsed, routine->elapsed}, 2);
    routine->elapsed += ticks;
    if (asleep)
        g_array_index(sleeps, Ticks, sleeps->len - 1) = routine->elapsed;
    while (sleeps->len >= 2 && at(sleeps, 1) <= routine->elapsed - DAY_TICKS)
        g_array_remove_range(sleeps, 0, 2);
    if (routine->elapsed % DAY_TICKS == 0) {
        const Whole day = routine_lack(routine) ? -1 : routine_slept(routine) >= LONG_NIGHT_TICKS;
        routine->credit = CLAMP(routine->credit + day, -MOST_CREDIT, MOST_CREDIT);
    }
}

Amount routine_points(const Routine *routine, const Settings *rules)
{
    return routine->credit * rules->routine_bonus;
}
