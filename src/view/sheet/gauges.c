#include "view/sheet/gauges.h"

#include "view/log/wording.h"

static char *change_text(Range change)
{
    if (change.least == change.most)
        return change.most
                   ? g_strdup_printf("%s%lld", change.most < 0 ? "−" : "+", ABS(change.most))
                   : g_strdup("");
    if (change.most <= 0)
        return g_strdup_printf("−%lld..%lld", -change.most, -change.least);
    return change.least >= 0 ? g_strdup_printf("+%lld..%lld", change.least, change.most)
                             : g_strdup_printf("−%lld..+%lld", -change.least, change.most);
}

void gauge_from_stat(Gauge *gauge, const Character *who, const Stat *stat, Sight sight)
{
    const Range after = tick_forecast_of(&sight.forecast, who, stat);
    record_rename(&gauge->record, stat->name);
    gauge->kind = stat == health_of(sight.table, who) ? GAUGE_HEALTH : GAUGE_BANDWIDTH;
    gauge->extra = gauge->kind == GAUGE_HEALTH ? who->temp * POINT : 0;
    gauge->max = stat->max * POINT;
    gauge->value = stat->bandwidth * POINT;
    gauge->reserved = MIN(stat->channel, stat->max) * POINT;
    gauge->next = after.most * POINT;
    gauge->worst = after.least * POINT;
    gauge->lasts = FOREVER;
    gauge->change =
        change_text((Range){after.least - stat->bandwidth, after.most - stat->bandwidth});
    gauge->at_risk = after.least < stat->bandwidth && after.least < stat->channel;
}

void gauge_from_pool(Gauge *gauge, const Trait *trait, Pool pool, const Outlook *outlook)
{
    const bool pays = outlook->pool == pool;
    record_rename(&gauge->record, trait->name);
    gauge->kind = pool == LOW ? GAUGE_ENDURANCE : GAUGE_BURST;
    gauge->max = trait->pool_max[pool];
    gauge->value = trait->pool[pool];
    gauge->next = gauge->worst = trait->pool[pool] - (pays ? outlook->paid : 0);
    gauge->lasts = pays ? outlook->lasts : FOREVER;
}

void gauges_add_growth(GPtrArray *gauges, const Trait *trait, const Settings *rules)
{
    for (Pool pool = LOW; pool < POOLS; pool++) {
        const Growth *growth = &trait->growth[pool];
        const Step step = growth_next_step(trait, pool, rules);
        if (step.price == UNSET || (pool == HIGH && growth->progress + growth->pending == 0))
            continue;
        Gauge *gauge = APPEND(Gauge, gauges, &GAUGE_SCHEMA, trait->name);
        gauge->kind = pool == LOW ? GAUGE_ENDURANCE : GAUGE_BURST;
        gauge->max = step.price;
        gauge->value = gauge->worst = growth->progress;
        gauge->next = amount_add(growth->progress, growth->pending);
        GString *goal = g_string_new("");
        g_string_printf(
            goal, "%3.0f%% to %s %lld", 100 * (double)growth->progress / (double)step.price,
            ASPECT_TITLES[step.aspect],
            1 + (step.aspect == ASPECT_ENDURANCE ? trait->endurance : trait->max_intensity));
        if (growth->pending > 0)
            text_append(goal, " · ", "%s pending", amount_text(growth->pending).text);
        gauge->change = g_string_free(goal, FALSE);
    }
}

char *outlook_text(const Character *who, const Trait *trait, const Settings *rules)
{
    g_auto(Chronicle) parts = chronicle_new();
    trait_describe_outlook(&parts.listener, who, trait, rules);
    return chronicle_phrase(&parts);
}
