/* What all who have one sheet can do, and what it is worth against each of the others. */
#pragma once

#include "simulate/use_option.h"

/* Those whom one summons in each round. */
typedef struct {
    const Repertoire *kind; /* or NULL */
    double count;
} Brood;

struct Repertoire {
    guint index;
    Character *model;
    GPtrArray *abilities; /* with its items; borrowed from the model */
    guint first_ability;  /* the place of its first among all those of the cast */
    GPtrArray *options;
    const UseOption *staple; /* the attack that it can best keep up, or NULL */
    double threat;           /* the harm of a turn of that */
    double *hazards;         /* the harm that each of the world's terrains does to it */
    GPtrArray *guards;       /* the names of the traits that it defends itself with */
    Brood brood;             /* of its triggers */
    bool summons;            /* by those, or by an option */
    bool has_occasion[OCCASION_TOGETHER + 1];
};

Repertoire *repertoire_new(const Character *model, guint index, guint first_ability);
void repertoire_free(Repertoire *repertoire);

/* Who takes part, and where. */
typedef struct {
    const Table *table;
    SheetEditor *bestiary;
    const GPtrArray *everyone; /* of Character */
    bool on_map;
} Staging;

/* Tries every option on everyone that it could reach, and keeps those that do something. */
bool repertoires_weigh(GPtrArray *repertoires, const Staging *staging, GError **error);
/* Others are weighed too, as an area may stray or a charm turn its user. */
bool option_is_meant_for(const UseOption *option, const Repertoire *user, const Repertoire *target);
double repertoire_hazard(const Repertoire *repertoire, const World *world, const Terrain *terrain);
