/* What all who have one sheet can do, and what it is worth against each of the others. */
#pragma once

#include "simulate/use_option.h"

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
/* Whether a fight could bring it into play: by itself, by the tactics' choice, or through another.
 */
bool repertoire_can_play(const Repertoire *repertoire, const Ability *ability);
double repertoire_hazard(const Repertoire *repertoire, const World *world, const Terrain *terrain);
