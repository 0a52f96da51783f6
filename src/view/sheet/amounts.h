/* An amount in words, with one character's numbers filled in. */
#pragma once

#include "game/acts/scope.h"

/* What it comes to, apart from what is still to be rolled. */
typedef struct {
    Whole fixed;
    GString *dice;  /* "2d8+1d4", or "" */
    GString *words; /* " plus Power plus half the margin", or "" */
    Whole most;     /* that it can come to; only if it has no words */
} Reckoning;

Reckoning amount_reckon(const Expression *amount, const Scope *scope);
void reckoning_clear(Reckoning *reckoning);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reckoning, reckoning_clear)

bool reckoning_is_fixed(const Reckoning *reckoning);
/* "7", "2d4+2", or "Power plus Sync". */
char *reckoning_text(const Reckoning *reckoning);
char *amount_words(const Expression *amount, const Scope *scope);
/* It is 0 or 100 only when the chance is. */
int chance_percent(double chance);
