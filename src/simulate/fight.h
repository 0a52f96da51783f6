/* One fight after another on a copy of the table. It hands acts to the rules, and counts events. */
#pragma once

#include "simulate/cast.h"

typedef enum { ENDING_WIN, ENDING_DRAW, ENDING_LOSS, ENDINGS } Ending;

/* For one of the cast's lines, in one fight. */
typedef struct {
    bool down;
    Whole dealt;
    const Part *afflicter; /* who is credited with what its conditions do, or NULL */
} Score;

typedef struct {
    Listener listener;
    const Matchup *matchup;
    const Cast *cast;
    Table *table; /* as the latest fight left it */
    Roller *roller;
    GPtrArray *script; /* if not NULL, gets the commands that would play it again */
    GError *error;

    Ending ending;
    Whole rounds;
    Score *scores;

    const Part *acting; /* during an ability's use */
    Whole whim;
    GArray *targets, *pushes;
} Fight;

Fight *fight_new(const Matchup *matchup, const Cast *cast);
void fight_free(Fight *fight);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Fight, fight_free)
/* Plays every wave from the start, with the roller's next dice. Sets `error` if it fails. */
bool fight_play(Fight *fight, Whole number);
