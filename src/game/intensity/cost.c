/* What a tick costs and recovers, in exact fractions. Costs round down and recovery rounds up. */
#include "game/intensity/burst_table.h"
#include "game/intensity/trait.h"

Amount effort_cost(const Trait *trait, Effort effort, const Settings *settings)
{
    const Whole intensity = effort.intensity;
    if (effort_zone(effort) < ZONE_ENDURANCE)
        return 0;
    if (effort_zone(effort) == ZONE_ENDURANCE)
        return intensity <= 8 ? (intensity - 4) * POINT / 4
                              : POINT + (intensity - 8) * POINT * 3 / 8;
    const Fraction share = effort.percent == UNSET
                               ? (Fraction){intensity, trait->max_intensity}
                               : (Fraction){effort.percent / (POINT / 100), WHOLE_SHARE};
    return burst_table_cost(settings->burst_table, trait->pool_max[HIGH], share);
}

bool effort_affordable(const Trait *trait, Effort effort, const Settings *settings)
{
    return effort_cost(trait, effort, settings) <= trait->pool[effort_pool(effort)];
}

Amount recovery_rate(const Trait *trait, Pool pool, Whole intensity, const Settings *settings)
{
    const Fraction shares[] = {
        {1, 1}, {3, 4}, {1, 2}, {1, settings->recovery_at_3 == RECOVERY_THIRD ? 3 : 4}};
    const Ticks to_fill = pool == LOW ? DAY_TICKS : 3 * DAY_TICKS;
    return divide_up(trait->pool_max[pool] * shares[intensity].above,
                     to_fill * shares[intensity].below);
}
