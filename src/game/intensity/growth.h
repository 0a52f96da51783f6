/* Eustress, distress, and the steps that they buy and take. */
#pragma once

#include "game/intensity/trait.h"

/* One trait's line in an advocate's ledger. */
typedef struct {
    Amount of[POOLS];
} Balance;

/* A step up or down. Its price is UNSET if there is none to take. */
typedef struct {
    Aspect aspect;
    Amount price;
    bool disables;
} Step;

Whole *trait_aspect(Trait *trait, Aspect aspect);
Step growth_next_step(const Trait *trait, Pool pool, const Settings *rules);
Step growth_next_loss(const Trait *trait, Pool pool, const Settings *rules);

void growth_earn(Trait *trait, Pool pool, Amount earned, Balance *balance);
/* Turns pending Eustress into progress, as the pool gets `recovered` back. */
void growth_recover(Trait *trait, Pool pool, Amount recovered);
void growth_overdraw(Trait *trait, Pool pool, Amount overdrawn, Balance *balance,
                     const Settings *rules);
/* Takes every step that progress covers. */
void growth_take_steps(Trait *trait, const Settings *rules);
/* Gives a new avatar's trait what the ledger holds for it. */
void growth_inherit(Trait *trait, Balance balance, const Settings *rules);
