/* A table, and the waves of foes that come to it one after another. */
#pragma once

#include "game/act.h"
#include "simulate/simulation.h"

/* So many of one bestiary entry. */
typedef struct {
    Character *model;
    Whole count; /* may be 0 */
    guint wave;
    const Encounter *encounter; /* these two are the table's own, or NULL */
    const Squad *squad;
} Arrival;

typedef struct {
    char *map;     /* to lay out before it, or NULL */
    char *command; /* that brings its foes, or NULL if none come */
} Wave;

/* The bestiary entries that could be summoned, read beforehand so that threads can share them. */
typedef struct {
    SheetEditor editor;
    GPtrArray *models;
} PocketBestiary;

struct Matchup {
    Table *table;
    GPtrArray *arrivals; /* in order of their waves */
    GPtrArray *waves;    /* at least 1, even if nobody arrives */
    PocketBestiary *bestiary;
    GPtrArray *prelude; /* the commands that made `table` from the real one */
};

/* These take over the table, and the model. */
Matchup *matchup_new(Table *table);
void matchup_add(Matchup *matchup, Arrival arrival);
/* Makes it, if it is the next. */
Wave *matchup_wave(Matchup *matchup, guint number);
Act arrival_act(const Arrival *arrival);

/* How many are at the table or will come to it, apart from the benched. */
Whole matchup_size(const Matchup *matchup);
bool matchup_has_map(const Matchup *matchup);
/* Refuses one that lacks a side, or that is past the limit. */
bool matchup_check(const Matchup *matchup, GError **error);

/* The names of all that anyone or anything in it could summon. */
GPtrArray *matchup_summons(const Matchup *matchup);
void character_add_summons(GPtrArray *names, const Character *who);
/* A copy with nothing on it that a fight has left: rested, in sight, and with no channel on. */
Character *character_afresh(const Character *who, const Settings *rules);
