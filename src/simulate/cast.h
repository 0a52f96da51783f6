/* What the tactics know of everyone before the first blow. Once made, every thread shares it. */
#pragma once

#include "simulate/matchup.h"
#include "simulate/repertoire.h"

/* One character of a fight, which has the same id each time that the fight is played. */
typedef struct {
    Whole id;
    const Repertoire *repertoire;
    guint line; /* its place among the Forecast's characters, which goes by name */
    bool healthless;
} Part;

typedef struct {
    GPtrArray *repertoires;
    GArray *parts;    /* in order of their ids */
    GPtrArray *lines; /* of Character: the first with each name, rested */
} Cast;

Cast *cast_new(const Matchup *matchup, GError **error);
void cast_free(Cast *cast);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Cast, cast_free)
/* NULL for one who is benched. */
const Part *cast_part(const Cast *cast, Whole id);
