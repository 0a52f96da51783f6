/* What ticks do to a trait: it pays or it recovers. */
#pragma once

#include "game/intensity/growth.h"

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
/* What is about to happen to a trait. */
typedef struct {
    Zone zone;
    Pool pool;
    Amount cost;
    Amount paid;         /* the part of it that will come out of the pool */
    Ticks lasts;         /* before the pool gives out */
    Ticks fills_in;      /* 0 when both pools are full or nothing recovers */
    Ticks loses_in;      /* the tick on which overdraft takes a point, or FOREVER */
    const char *stalled; /* why nothing recovers, or NULL */
} Outlook;

Outlook exertion_outlook(const Exertion *exertion);
