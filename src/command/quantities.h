/* Reading numbers, durations and dice. */
#pragma once

#include "command/args.h"

bool arg_whole(Call *call, const char *what, Range range, Whole *value);
bool arg_duration(Call *call, Ticks *ticks);
/* The text of a number or dice, which may have spaces around its signs. */
const char *arg_dice(Call *call);
/* Reads and rolls an AMOUNT, once for the whole call. */
bool arg_amount(Call *call, Whole *amount);
