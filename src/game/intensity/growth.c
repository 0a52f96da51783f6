#include "game/intensity/growth.h"

#include "base/limits.h"

Whole *trait_aspect(Trait *trait, Aspect aspect)
{
    return aspect == ASPECT_ENDURANCE ? &trait->endurance : &trait->max_intensity;
}

static Amount step_price(Pool pool, Whole from)
{
    return pool == LOW ? curve(4, from) : curve(100, from - MOST_ENDURED);
}

Step growth_next_step(const Trait *trait, Pool pool)
{
    const bool trained =
        trait->training == ASPECT_INTENSITY && trait->max_intensity <= MOST_ENDURED;
    const Aspect aspect = pool == HIGH || trained ? ASPECT_INTENSITY : ASPECT_ENDURANCE;
    const Whole from = aspect == ASPECT_INTENSITY ? trait->max_intensity : trait->endurance;
    return (Step){.aspect = aspect, .price = from < LIMIT_TRAIT ? step_price(pool, from) : UNSET};
}

Step growth_next_loss(const Trait *trait, Pool pool)
{
    const Whole max = trait->max_intensity;
    if (pool == LOW && trait->endurance > 0)
        return (Step){.aspect = ASPECT_ENDURANCE, .price = step_price(pool, trait->endurance - 1)};
    if (max > LEAST_MAX_INTENSITY && (pool == HIGH || max <= MOST_ENDURED))
        return (Step){.aspect = ASPECT_INTENSITY, .price = step_price(pool, max - 1)};
    if (pool == LOW && !trait->disabled)
        return (Step){.price = step_price(pool, -1), .disables = true};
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

void growth_take_steps(Trait *trait)
{
    for (Pool pool = LOW; pool < POOLS; pool++) {
        Growth *growth = &trait->growth[pool];
        while (growth->progress > 0) {
            const Step step = growth_next_step(trait, pool);
            if (step.price == UNSET || growth->progress < step.price)
                break;
            growth->progress -= step.price;
            ++*trait_aspect(trait, step.aspect);
        }
    }
}

static void take_losses(Trait *trait, Pool pool, bool may_disable)
{
    Growth *growth = &trait->growth[pool];
    for (;;) {
        const Step loss = growth_next_loss(trait, pool);
        if (loss.price == UNSET || growth->distress < loss.price || (loss.disables && !may_disable))
            return;
        growth->distress -= loss.price;
        if (loss.disables)
            trait->disabled = true;
        else
            --*trait_aspect(trait, loss.aspect);
    }
}

void growth_overdraw(Trait *trait, Pool pool, Amount overdrawn, Balance *balance)
{
    Growth *growth = &trait->growth[pool];
    const Amount eustress_lost = CLAMP(balance->of[pool], 0, overdrawn);
    const Amount from_pending = MIN(eustress_lost, growth->pending);
    balance->of[pool] = amount_add(balance->of[pool], -overdrawn);
    growth->pending -= from_pending;
    growth->progress = MAX(0, growth->progress - (eustress_lost - from_pending));
    growth->distress = amount_add(growth->distress, overdrawn - eustress_lost);
    take_losses(trait, pool, true);
}

void growth_inherit(Trait *trait, Balance balance)
{
    for (Pool pool = LOW; pool < POOLS; pool++) {
        trait->growth[pool].progress = MAX(balance.of[pool], 0);
        trait->growth[pool].distress = MAX(-balance.of[pool], 0);
        growth_take_steps(trait);
        take_losses(trait, pool, false);
    }
}
