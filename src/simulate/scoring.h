/* Listening to a fight: who dealt what, who went down, and which abilities were ever used. */
#pragma once

#include "simulate/cast.h"

/* For one of the cast's lines, in one fight. */
typedef struct {
    bool down;
    Whole dealt;
    const Part *afflicter; /* who is credited with what its conditions do, or NULL */
} Score;

typedef struct {
    Listener listener;
    const Lineup *lineup;
    const Scene *scene; /* of the move that is being made */
    Whole mover;        /* the id of the one who makes it, or 0 */
    bool by_itself;     /* a trigger, a hazard or a summons has had a part in it */

    bool offered; /* a reaction may be waiting */

    Score *scores;
    /* Over all its fights. */
    bool *used;     /* for each of the cast's abilities */
    guint *unused;  /* for each Repertoire: how many of its abilities have yet to be */
    bool *acted;    /* for each line */
    bool *appeared; /* likewise */
} Scoring;

/* Channels that are on at the start count as used. */
Scoring scoring_new(const Lineup *lineup, const Table *table);
void scoring_clear(Scoring *scoring);
void scoring_start_fight(Scoring *scoring);
/* Notes those who are in the scene, and those of them who are down already. */
void scoring_look_round(Scoring *scoring, const Table *table);
