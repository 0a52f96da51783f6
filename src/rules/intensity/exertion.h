/* What ticks do to a trait: it pays or it recovers. */
#pragma once

#include "rules/intensity/growth.h"

/* A trait, with all else that its ticks depend on. */
typedef struct {
    Trait *trait;
    Balance balance;
    bool rested; /* sleep and meals allow recovery */
    const Settings *settings;
} Exertion;

typedef struct {
    Effort effort;  /* what was paid for */
    bool gave_out;  /* the pool couldn't pay, and the trait fell to intensity 4 */
    bool in_ledger; /* something was earned or overdrawn */
} Payment;

/* How many ticks can pass before one overdraws a pool. */
Ticks trait_ticks_in_credit(const Trait *trait, const Settings *settings);
/* How many ticks, at least 1, run alike and so can be passed at once. */
Ticks exertion_alike(const Exertion *exertion);
/* Passes at most exertion_alike ticks. */
Payment exertion_pass(Exertion *exertion, Ticks ticks);
Outlook exertion_outlook(const Exertion *exertion);
