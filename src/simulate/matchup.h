/* A table, and the waves of foes that come to it one after another. */
#pragma once

#include "game/state/table.h"
#include "simulate/simulation.h"

/* So many of one bestiary entry. */
typedef struct {
    Character *model;
    Whole count; /* may be 0 */
    guint wave;
} Arrival;

struct Matchup {
    Table *table;
    GPtrArray *arrivals; /* in order of their waves */
    guint waves;         /* at least 1, even if nobody arrives */
    GPtrArray *prelude;  /* the commands that made `table` from the real one */
};

/* These take over the table, and the model. */
Matchup *matchup_new(Table *table);
void matchup_add(Matchup *matchup, Character *model, Whole count, guint wave);
/* How many are at the table or will come to it, apart from the benched. */
Whole matchup_size(const Matchup *matchup);
/* Refuses one that lacks a side, or that is past the limit. */
bool matchup_check(const Matchup *matchup, GError **error);
/* A copy with nothing on it that a fight has left: rested, in sight, and with no channel on. */
Character *character_afresh(const Character *who, const Settings *rules);
