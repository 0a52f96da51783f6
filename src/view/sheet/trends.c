#include "view/sheet/trends.h"

#include "base/limits.h"
#include "base/text.h"
#include "game/intensity/outlook.h"
#include "view/sheet/gauges.h"

static Amount value_then(const Trend *trend, const Character *self)
{
    if (trend->now.kind == GAUGE_HEALTH || trend->now.kind == GAUGE_BANDWIDTH) {
        const Stat *stat = character_stat(self, trend->name);
        return stat ? CLAMP(stat->bandwidth, 0, LIMIT_STAT) * POINT : 0;
    }
    const Trait *trait = character_trait(self, trend->name);
    return trait ? trait->pool[trend->now.kind == GAUGE_BURST ? HIGH : LOW] : 0;
}

/* A move that changed none of them adds no point, as it may have been a secret one. */
static void add_point(GPtrArray *trends, const Character *self)
{
    bool changed = false;
    EACH (const Trend, trend, trends)
        changed = changed || trend->values->len == 0 ||
                  g_array_index(trend->values, Amount, 0) != value_then(trend, self);
    EACH (Trend, trend, trends)
        if (changed)
            g_array_prepend_vals(trend->values, &(Amount){value_then(trend, self)}, 1);
}

static bool is_untouched_pool(const Trend *trend)
{
    bool full = trend->now.kind >= GAUGE_ENDURANCE;
    for (guint i = 0; i < trend->values->len; i++)
        full = full && g_array_index(trend->values, Amount, i) >= trend->now.max;
    return full;
}

GPtrArray *trends_describe(Sight sight, const Character *who, const GPtrArray *past)
{
    GPtrArray *trends = list_new();
    EACH (const Stat, stat, who->stats)
        gauge_from_stat(&APPEND(Trend, trends, &TREND_SCHEMA, stat->name)->now, who, stat, sight);
    EACH_TRAIT (trait, who) {
        const Outlook outlook = trait_outlook(who, trait, table_rules(sight.table));
        for (Pool pool = LOW; pool < POOLS; pool++)
            gauge_from_pool(&APPEND(Trend, trends, &TREND_SCHEMA, trait->name)->now, trait, pool,
                            &outlook);
    }
    add_point(trends, who);
    EACH (const Character, self, past)
        add_point(trends, self);
    for (guint i = trends->len; i-- > 0;)
        if (is_untouched_pool(trends->pdata[i]))
            g_ptr_array_remove_index(trends, i);
    return trends;
}
