#include "game/time/forecast.h"

#include "game/ground/hazards.h"
#include "game/time/tick.h"

/* A channel's owner comes too, as its modifiers may bear on another. */
static bool bears_on_stats(const Character *who)
{
    return who->conditions->len + who->channels->len > 0 || character_regenerates(who);
}

static Table *after_tick(const Table *table, Luck luck)
{
    g_autoptr(GPtrArray) concerned = g_ptr_array_new();
    EACH (Character, who, table->characters)
        if (bears_on_stats(who) || stands_in_hazard(table, who))
            g_ptr_array_add(concerned, who);
    if (concerned->len == 0)
        return NULL;
    Scene scene = {table_copy(&(Table){table->world, table->time, .characters = concerned}),
                   .luck = luck, .brief = true};
    tick_pass(&scene);
    g_clear_error(&scene.error);
    return scene.table;
}

TickForecast tick_forecast(const Table *table)
{
    return (TickForecast){after_tick(table, LUCK_BEST), after_tick(table, LUCK_WORST)};
}

void tick_forecast_clear(TickForecast *forecast)
{
    g_clear_pointer(&forecast->best, table_free);
    g_clear_pointer(&forecast->worst, table_free);
}

static Whole bandwidth_after(const Table *after, const Character *who, const Stat *stat)
{
    const Character *later = after ? table_character(after, who->id) : NULL;
    return (later ? FIND_SYMBOL(Stat, later->stats, stat->record.symbol) : stat)->bandwidth;
}

Range tick_forecast_of(const TickForecast *forecast, const Character *who, const Stat *stat)
{
    const Whole best = bandwidth_after(forecast->best, who, stat);
    const Whole worst = bandwidth_after(forecast->worst, who, stat);
    return (Range){MIN(best, worst), MAX(best, worst)};
}
