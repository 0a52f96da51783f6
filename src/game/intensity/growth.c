#include "game/intensity/growth.h"

#include "base/limits.h"

Whole *trait_aspect(Trait *trait, Aspect aspect)
{
    return aspect == ASPECT_ENDURANCE ? &trait->endurance : &trait->max_intensity;
}

/* A step of Endurance costs as much as the pool that it outgrows. */
static Step step_from(Whole from, Aspect aspect, Pool pool, const Settings *rules)
{
    const Amount price = pool == HIGH ? curve(rules->high_intensity_cost, from - MOST_ENDURED)
                         : aspect == ASPECT_INTENSITY ? curve(rules->low_intensity_cost, from)
                                                      : endurance_pool_size(from);
    return (Step){.aspect = aspect, .price = price};
}

Step growth_next_step(const Trait *trait, Pool pool, const Settings *rules)
{
    const bool trained =
        trait->training == ASPECT_INTENSITY && trait->max_intensity <= MOST_ENDURED;
    const Aspect aspect = pool == HIGH || trained ? ASPECT_INTENSITY : ASPECT_ENDURANCE;
    const Whole from = aspect == ASPECT_INTENSITY ? trait->max_intensity : trait->endurance;
    return from < LIMIT_TRAIT ? step_from(from, aspect, pool, rules)
                              : (Step){.aspect = aspect, .price = UNSET};
}

Step growth_next_loss(const Trait *trait, Pool pool, const Settings *rules)
{
    const Whole max = trait->max_intensity;
    if (pool == LOW && trait->endurance > 0)
        return step_from(trait->endurance - 1, ASPECT_ENDURANCE, pool, rules);
    if (max > LEAST_MAX_INTENSITY && (pool == HIGH || max <= MOST_ENDURED))
        return step_from(max - 1, ASPECT_INTENSITY, pool, rules);
    if (pool == LOW && !trait->disabled)
        return (Step){.price = endurance_pool_size(-1), .disables = true};
    return (Step){.price = UNSET};
}

void growth_earn(Trait *trait, Pool pool, Amount earned, Balance *balance)
{
    Growth *growth = &trait->growth[pool];
    const Amount cancelled = MIN(earned, growth->distress);
    balance->of[pool] = amount_add(balance->of[pool], earned);
    growth->distress -= cancelled;
    growth->pending = amount_add(growth->pending, earned - cancelled);
}

void growth_recover(Trait *trait, Pool pool, Amount recovered)
{
    Growth *growth = &trait->growth[pool];
    const Amount turned = MIN(recovered, growth->pending);
    growth->pending -= turned;
    growth->progress = amount_add(growth->progress, turned);
}

void growth_take_steps(Trait *trait, const Settings *rules)
{
    for (Pool pool = LOW; pool < POOLS; pool++) {
        Growth *growth = &trait->growth[pool];
        while (growth->progress > 0) {
            const Step step = growth_next_step(trait, pool, rules);
            if (step.price == UNSET || growth->progress < step.price)
                break;
            growth->progress -= step.price;
            ++*trait_aspect(trait, step.aspect);
        }
    }
}

static void take_losses(Trait *trait, Pool pool, bool may_disable, const Settings *rules)
{
    Growth *growth = &trait->growth[pool];
    for (;;) {
        const Step loss = growth_next_loss(trait, pool, rules);
        if (loss.price == UNSET || growth->distress < loss.price || (loss.disables && !may_disable))
            return;
        growth->distress -= loss.price;
        if (loss.disables)
            trait->disabled = true;
        else
            --*trait_aspect(trait, loss.aspect);
    }
}

void growth_overdraw(Trait *trait, Pool pool, Amount overdrawn, Balance *balance,
                     const Settings *rules)
{
    Growth *growth = &trait->growth[pool];
    const Amount eustress_lost = CLAMP(balance->of[pool], 0, overdrawn);
    const Amount from_pending = MIN(eustress_lost, growth->pending);
    balance->of[pool] = amount_add(balance->of[pool], -overdrawn);
    growth->pending -= from_pending;
    growth->progress = MAX(0, growth->progress - (eustress_lost - from_pending));
    growth->distress = amount_add(growth->distress, overdrawn - eustress_lost);
    take_losses(trait, pool, true, rules);
}

void growth_inherit(Trait *trait, Balance balance, const Settings *rules)
{
    for (Pool pool = LOW; pool < POOLS; pool++) {
        trait->growth[pool].progress = MAX(balance.of[pool], 0);
        trait->growth[pool].distress = MAX(-balance.of[pool], 0);
        growth_take_steps(trait, rules);
        take_losses(trait, pool, false, rules);
    }
}
