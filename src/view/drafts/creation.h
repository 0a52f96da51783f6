/* The guided start: a few pages of picks, and the character that they would make. */
#pragma once

#include "view/drafts/drafts.h"

typedef enum { STEP_GAMES, STEP_TATHA, STEP_INTENSITY, STEP_BUILD, STEP_POWERS } StepKind;

/* One page of it. Its name is its title. A Knob whose most is 1 is ticked or not. */
typedef struct {
    RECORD_HEAD;
    StepKind kind;
    char *prompt;
    char *tally;   /* "2 of 3", or NULL */
    char *why_not; /* it can't be left yet; or NULL */
    GPtrArray *knobs;
    GPtrArray *notes; /* of char *: one for each knob, for beside its name, such as its odds */
} CreationStep;

/* Its name is the character's. Front ends turn the knobs, and then have it worked out again. */
typedef struct {
    RECORD_HEAD;
    Whole who;           /* a newcomer, whose earlier picks it starts from; or 0 for a new one */
    char *manifestation; /* its name, which the player may change */
    GPtrArray *steps;    /* the games, and then those of the games that are ticked */
    GPtrArray *summary;  /* of char *: the character so far */
    GPtrArray *cautions; /* of char *: such as that it has no attack */
    Offer stock;         /* for the GM, at a table with nothing to pick from: loads the library */
    bool stock_is_safe;  /* nothing has been prepared that it could replace */
    Offer make;
} Creation;

extern const Schema CREATION_STEP_SCHEMA, CREATION_SCHEMA;
