/* What all who have one sheet can do, and what it is worth against each of the others. */
#pragma once

#include "simulate/use_option.h"

typedef struct {
    guint index;
    Character *model;
    GPtrArray *options;
    Whole *kept_back;  /* of each stat, from channels, so that it can still act */
    GPtrArray *guards; /* the names of the traits that it defends itself with */
    GPtrArray *unused; /* the names of abilities that promise nothing */
    double threat;     /* the harm of its best turn */
} Repertoire;

Repertoire *repertoire_new(const Table *table, const Character *model, guint index);
void repertoire_free(Repertoire *repertoire);
/* Tries every option on everyone that it could be meant for, and keeps those that do something. */
bool repertoires_weigh(GPtrArray *repertoires, const Table *table, GError **error);
