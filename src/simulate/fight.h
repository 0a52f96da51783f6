/* One fight after another on a copy of the table. It hands the tactics' acts to the rules. */
#pragma once

#include "simulate/scoring.h"
#include "simulate/tactics.h"

typedef enum { ENDING_WIN, ENDING_DRAW, ENDING_LOSS, ENDINGS } Ending;

typedef struct {
    const Matchup *matchup;
    Table *table; /* as the latest fight left it */
    Roller *roller;
    GPtrArray *script; /* if not NULL, gets the commands that would play it again */
    GError *error;

    Ending ending;
    Whole rounds;
    Lineup lineup;
    Scoring scoring;

    guint64 dice; /* names the dice of the wave that is being fought */

    Choice choice;
    Situation situation;
} Fight;

Fight *fight_new(const Matchup *matchup, const Cast *cast);
void fight_free(Fight *fight);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Fight, fight_free)
/* Plays every wave from the start. Sets `error` if it fails.
 *
 * The dice of each turn depend only on the seed, the number, the round and whose turn it is. So two
 * matchups that differ a little have the same luck, and their difference shows in fewer fights. */
bool fight_play(Fight *fight, Whole seed, Whole number);
