/* Reading Power and Sync from a handful of dice. Notation and Manifest both read them here. */
#pragma once

#include "dice/notation.h"
#include "dice/working.h"

typedef struct {
    Whole count, sides;
    Whole sync_at_most; /* the highest face that counts as Sync */
    Whole bonus;        /* added to Power */
    Whole armor;        /* removes the dice that show this or less */
    Worth worth;
} PowerDice;

typedef struct {
    Whole power, sync;
} PowerReading;

PowerDice power_dice_of(const Term *term);
PowerReading power_read(const PowerDice *dice, const Whole *faces);
/* Power, Sync or their sum, for TERM_POWER, TERM_SYNC or TERM_TOTAL. */
Whole power_part(PowerReading reading, TermKind part, Worth worth);
/* The faces with Power in [ ], Sync in ( ), and what armor removed in ~ ~. */
Working power_working(const PowerDice *dice, const Whole *faces);
