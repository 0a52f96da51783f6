/* The library that new characters pick from, and what one of them has picked. */
#pragma once

#include "game/intensity/profession.h"
#include "game/manifest/manifestation.h"

/* What one game gives a new character who plays it. */
typedef struct {
    RECORD_HEAD;
    GPtrArray *stats, *values; /* all of these */
    GPtrArray *abilities;      /* and some of these */
    Whole picks;               /* how many; UNSET for the usual */
} Catalogue;

typedef struct {
    RECORD_HEAD;
    Catalogue tatha, manifest;
} AbilityLibrary;

/* It plays each game of which it has picked anything. */
typedef struct {
    RECORD_HEAD;
    GPtrArray *abilities;   /* of char *: Tatha's */
    GPtrArray *professions; /* of Calling */
    char *manifestation;    /* or NULL */
    Whole bond;
    Tier tier;
    GPtrArray *powers; /* of char *: the Manifestation's abilities */
} Recipe;

extern const Schema ABILITY_LIBRARY_SCHEMA, RECIPE_SCHEMA;

Whole catalogue_picks(const Catalogue *catalogue);
/* Each entry of `more` joins it, in place of any of the same name. */
void ability_library_extend(AbilityLibrary *library, const AbilityLibrary *more);
