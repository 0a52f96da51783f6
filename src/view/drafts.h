/* Acts that are put together before they are played: a shaped use, a collaboration, and a new
 * avatar. Each draft has the choices so far, and what they would come to. */
#pragma once

#include "view/view.h"

/* Something that can be turned up and down. */
typedef struct {
    RECORD_HEAD;
    Whole value, least, most;
    char *about;
} Knob;

/* Its name is the ability's. */
typedef struct {
    RECORD_HEAD;
    Whole who;
    char *text; /* what it does */
    Whole rank; /* 0 unless one has been chosen outright */
    GPtrArray
        *knobs; /* the rank, and then Variables and Restrictions; empty if the ability is gone */
    Offer use, offer;
} Shape;

typedef struct {
    RECORD_HEAD;
    Whole gross, loss, output, rank;
    bool unequal; /* the ranks differ, which the rule of thumb refuses */
} Yield;

typedef struct {
    RECORD_HEAD;
    Whole rank;
    char *obstacle; /* why it can't take part, or NULL */
    bool ticked, best, offered;
    Whole adds; /* to the ticked group's output, by being in it; negative if it costs */
    char *link;
} Prospect;

/* Its name is the ability's. */
typedef struct {
    RECORD_HEAD;
    GPtrArray *unticked;  /* of char * */
    GPtrArray *abilities; /* of char *: those worth planning */
    GPtrArray *prospects;
    Yield ticked, best;
    Offer commit; /* to collaborate or, for a player, to offer */
    char *failure;
} Muster;

/* How one aspect of a new avatar's trait adds up. */
typedef struct {
    RECORD_HEAD;
    Whole total, base, professions, ledger;
} Sum;

typedef struct {
    RECORD_HEAD;
    Sum intensity, endurance;
} TraitSum;

/* Its name is the avatar's. */
typedef struct {
    RECORD_HEAD;
    Whole who;        /* the dead character that respawns, or 0 for a new one */
    GPtrArray *knobs; /* a profession each */
    Whole levels, most_levels;
    GPtrArray *sums; /* of TraitSum */
    Offer spawn;
} Build;

extern const Schema KNOB_SCHEMA, SHAPE_SCHEMA, MUSTER_SCHEMA, PROSPECT_SCHEMA, BUILD_SCHEMA,
    TRAIT_SUM_SCHEMA;

void knob_turn(Knob *knob, int steps);
/* A use names a rank or Variables, never both, so turning one lets go of the other. */
void shape_turn(Shape *shape, guint knob, int steps);
