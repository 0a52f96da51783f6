/* What a tick costs and recovers, in exact fractions. Costs round down and recovery rounds up. */
#include "game/intensity/trait.h"

enum { WHOLE_SHARE = 10000 }; /* shares are in hundredths of a percent */

typedef struct {
    Whole above, below;
} Fraction;

/* Running records from 100 m to two miles: speed as a share of the 100 m speed, and ten seconds as
 * a share of the record's time. */
static const struct {
    Whole speed, cost;
} SPRINTS[] = {{10000, 10000}, {9984, 5211}, {8905, 2324}, {7595, 991}, {7260, 758},
               {6976, 485},    {6910, 448},  {6767, 353},  {6568, 229}, {6504, 211}};

static Amount scale(Amount amount, Fraction by)
{
    return amount / by.below * by.above + amount % by.below * by.above / by.below;
}

static Amount reps_cost(Amount pool, Fraction effort)
{
    const Fraction share = {effort.below, 40 * (effort.below - effort.above)};
    return share.above >= share.below ? pool : scale(pool, share);
}

static Amount sprint_cost(Amount pool, Fraction effort)
{
    const Amount unit = pool / WHOLE_SHARE;
    const size_t last = G_N_ELEMENTS(SPRINTS) - 1;
    for (size_t row = 1; row <= last; row++) {
        const Whole past = effort.above * WHOLE_SHARE - SPRINTS[row].speed * effort.below;
        const Whole run = (SPRINTS[row - 1].speed - SPRINTS[row].speed) * effort.below;
        if (past >= 0)
            return scale(unit, (Fraction){SPRINTS[row].cost * run +
                                              (SPRINTS[row - 1].cost - SPRINTS[row].cost) * past,
                                          run});
    }
    return scale(unit,
                 (Fraction){SPRINTS[last].cost * (WHOLE_SHARE - SPRINTS[last].speed) * effort.below,
                            WHOLE_SHARE * (effort.below - effort.above)});
}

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
    return settings->burst_table == BURST_REPS ? reps_cost(trait->pool_max[HIGH], share)
                                               : sprint_cost(trait->pool_max[HIGH], share);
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
