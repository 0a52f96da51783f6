#include "game/intensity/exertion.h"

/* A check is always paid for, so only the selection can give out. */
static bool gives_out(const Trait *trait, const Settings *settings)
{
    const Effort highest = effort_higher(trait->selected, trait->checked);
    const bool is_selection = highest.intensity == trait->selected.intensity &&
                              highest.percent == trait->selected.percent;
    return is_selection && !trait->overdraft && !effort_affordable(trait, highest, settings);
}

/* The effort that the next tick will charge for. */
static Effort trait_due(const Trait *trait, const Settings *settings)
{
    const Effort held =
        gives_out(trait, settings) ? effort_plain(STEADY_INTENSITY) : trait->selected;
    return effort_higher(held, trait->checked);
}

Ticks trait_ticks_in_credit(const Trait *trait, const Settings *settings)
{
    const Effort due = trait_due(trait, settings);
    if (!effort_affordable(trait, due, settings))
        return 0;
    if (trait->checked.intensity != UNSET)
        return 1;
    const Amount cost = effort_cost(trait, due, settings);
    return trait->overdraft && cost > 0 ? trait->pool[effort_pool(due)] / cost : FOREVER;
}

static Ticks ticks_to_step(const Exertion *exertion, Pool pool)
{
    const Trait *trait = exertion->trait;
    const Amount to_come =
        MIN(trait->growth[pool].pending, trait->pool_max[pool] - trait->pool[pool]);
    const Amount price =
        to_come > 0 ? growth_next_step(trait, pool, exertion->settings).price : UNSET;
    if (price == UNSET || trait->growth[pool].progress + to_come < price)
        return FOREVER;
    return divide_up(price - trait->growth[pool].progress,
                     recovery_rate(trait, pool, trait->selected.intensity, exertion->settings));
}

/* The tick on which paying `cost` takes a point. Paying earns first, and earnings are lost first.
 */
static Ticks ticks_to_loss(const Exertion *exertion, Pool pool, Amount cost)
{
    const Trait *trait = exertion->trait;
    const Amount price = growth_next_loss(trait, pool, exertion->settings).price;
    if (price == UNSET)
        return FOREVER;
    const Amount earned = trait_is_doctrine(trait->name) ? 0 : trait->pool[pool];
    const Amount distress = MAX(0, trait->growth[pool].distress - earned);
    if (distress >= price)
        return trait->pool[pool] / cost + 1;
    return divide_up(
        trait->pool[pool] + MAX(0, exertion->balance.of[pool] + earned) + price - distress, cost);
}

Ticks exertion_alike(const Exertion *exertion)
{
    const Trait *trait = exertion->trait;
    const Zone zone = effort_zone(trait->selected);
    if (trait->checked.intensity != UNSET)
        return 1;
    if (zone == ZONE_STEADY || (zone == ZONE_RECOVERING && !exertion->rested))
        return FOREVER;
    if (zone == ZONE_RECOVERING) {
        const Ticks low = ticks_to_step(exertion, LOW);
        const Ticks high = ticks_to_step(exertion, HIGH);
        return MAX(1, MIN(low, high));
    }
    const Pool pool = effort_pool(trait->selected);
    const Amount cost = effort_cost(trait, trait->selected, exertion->settings);
    if (trait->pool[pool] > 0 || !trait->overdraft)
        return MAX(1, trait->pool[pool] / cost);
    const Ticks to_loss = ticks_to_loss(exertion, pool, cost);
    return MIN(to_loss, AMOUNT_LIMIT / cost);
}

static void recover(Trait *trait, Whole intensity, Ticks ticks, const Settings *settings)
{
    for (Pool pool = LOW; pool < POOLS; pool++) {
        const Amount room = trait->pool_max[pool] - trait->pool[pool];
        const Amount offered = recovery_rate(trait, pool, intensity, settings) * ticks;
        trait->pool[pool] += MIN(room, offered);
        growth_recover(trait, pool, MIN(room, offered));
    }
    growth_take_steps(trait, settings);
}

static bool pay(Exertion *exertion, Pool pool, Amount cost)
{
    Trait *trait = exertion->trait;
    const Amount paid = MIN(cost, trait->pool[pool]);
    const bool earns = paid > 0 && !trait_is_doctrine(trait->name);
    trait->pool[pool] -= paid;
    if (earns)
        growth_earn(trait, pool, paid, &exertion->balance);
    if (cost > paid) {
        growth_overdraw(trait, pool, cost - paid, &exertion->balance, exertion->settings);
        growth_take_steps(trait, exertion->settings);
    }
    return earns || cost > paid;
}

Payment exertion_pass(Exertion *exertion, Ticks ticks)
{
    Trait *trait = exertion->trait;
    const Settings *settings = exertion->settings;
    const Whole max_before = trait->max_intensity;
    const Whole endurance_before = trait->endurance;
    Payment payment = {.effort = trait_due(trait, settings),
                       .gave_out = gives_out(trait, settings)};
    if (payment.gave_out)
        trait->selected = effort_plain(STEADY_INTENSITY);
    trait->checked = effort_plain(UNSET);
    const Zone zone = effort_zone(payment.effort);
    if (zone == ZONE_RECOVERING && exertion->rested)
        recover(trait, payment.effort.intensity, ticks, settings);
    else if (zone >= ZONE_ENDURANCE)
        payment.in_ledger = pay(exertion, effort_pool(payment.effort),
                                effort_cost(trait, payment.effort, settings) * ticks);
    if (trait->disabled || trait->max_intensity != max_before ||
        trait->endurance != endurance_before)
        trait_derive(trait, settings);
    return payment;
}

Outlook exertion_outlook(const Exertion *exertion)
{
    const Trait *trait = exertion->trait;
    const Settings *settings = exertion->settings;
    const Effort highest = effort_higher(trait->selected, trait->checked);
    Outlook outlook = {.zone = effort_zone(highest),
                       .pool = effort_pool(highest),
                       .cost = effort_cost(trait, highest, settings),
                       .lasts = FOREVER,
                       .loses_in = FOREVER};
    const Effort due = trait_due(trait, settings);
    if (effort_pool(due) == outlook.pool)
        outlook.paid = MIN(effort_cost(trait, due, settings), trait->pool[outlook.pool]);
    if (outlook.cost > 0)
        outlook.lasts = trait->pool[outlook.pool] / outlook.cost;
    if (outlook.cost > 0 && trait->overdraft)
        outlook.loses_in = ticks_to_loss(exertion, outlook.pool, outlook.cost);
    for (Pool pool = LOW; pool < POOLS; pool++) {

        if (outlook.zone != ZONE_RECOVERING || !exertion->rested)
            continue;
        const Ticks to_fill = divide_up(trait->pool_max[pool] - trait->pool[pool],
                                        recovery_rate(trait, pool, highest.intensity, settings));
        outlook.fills_in = MAX(outlook.fills_in, to_fill);
    }
    return outlook;
}
