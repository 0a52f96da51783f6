/* An act as its one command line. This is here, and not beside the reading of commands, because
 * every offer carries one. */
#pragma once

#include "game/act.h"
#include "view/view.h"

/* What the act leaves out, the line does too. */
char *act_line(const Table *table, const Act *act);
/* Gives the offer that line. */
void offer_set(Offer *offer, const Table *table, const Act *act, Asks asks);
/* Takes over `error`, which may be NULL, as the reason why it can't be taken. */
void offer_bar(Offer *offer, GError *error);
/* For an act on items, whose count the user is to type. */
void offer_count(Offer *offer, const Table *table, const Act *act);
