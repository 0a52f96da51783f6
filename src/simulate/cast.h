/* What the tactics know of everyone before the first blow. Once made, every thread shares it. */
#pragma once

#include "simulate/matchup.h"
#include "simulate/repertoire.h"

/* One character of a fight, or all the summons of one kind. */
typedef struct {
    Whole id; /* if it is at the table from the start */
    const Repertoire *repertoire;
    guint line; /* its place among the Forecast's characters, which goes by name */
    guint wave; /* that brings it, if it is arriving */
} Part;

typedef struct {
    GPtrArray *repertoires;
    GArray *present;  /* of Part, in order of their ids */
    GArray *arriving; /* of Part, in the order that the waves bring them */
    GArray *summons;  /* of Part */
    GPtrArray *lines; /* of Character: the first with each name, rested */
    GPtrArray *line_repertoires;
    guint abilities;   /* of all the repertoires */
    Whole last_id;     /* at the start */
    bool has_triggers; /* on a sheet, or on any condition */
} Cast;

Cast *cast_new(const Matchup *matchup, GError **error);
void cast_free(Cast *cast);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Cast, cast_free)

/* Who has which part in one fight. Summons take ids, so newcomers' differ from fight to fight. */
typedef struct {
    const Cast *cast;
    GPtrArray *newcomers; /* of Part, by id; NULL for one who came and went within a move */
    guint arrived;
} Lineup;

void lineup_reset(Lineup *lineup);
/* Gives a part to each who has joined the table since. */
void lineup_update(Lineup *lineup, const Table *table);
/* NULL for one who was benched from the start. */
const Part *lineup_part(const Lineup *lineup, Whole id);
