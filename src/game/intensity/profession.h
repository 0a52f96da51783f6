/* Templates and professions, and the prices of what an avatar buys. */
#pragma once

#include "game/intensity/trait.h"

typedef struct {
    RECORD_HEAD;
    Whole max_intensity, endurance;
    bool speed;
} TemplateTrait;

typedef enum { IMPLANTS_NONE, IMPLANTS_DOCTRINE, IMPLANTS_SKILLS } Implants;

/* The base, a profession, or the traits that a character was written with. */
typedef struct {
    RECORD_HEAD;
    GPtrArray *attributes, *skills; /* of TemplateTrait */
    GPtrArray *stats;               /* the base's, for a new character */
    GPtrArray *values, *abilities;  /* the base's and a profession's */
    GPtrArray *marks;               /* a written character's */
    GPtrArray *duties, *unique;     /* of char * */
    bool blank;                     /* in a sheet: a birth that is meant to be empty */
    bool any_doctrine;
    Implants implants;
} Template;

/* A character's levels in one profession. */
typedef struct {
    RECORD_HEAD;
    Whole picked, quest;
    Whole emeritus; /* of the quest levels */
} Calling;

extern const Schema BASE_SCHEMA, BIRTH_SCHEMA, PROFESSION_SCHEMA, CALLING_SCHEMA, MARK_SCHEMA,
    TEMPLATE_ATTRIBUTE_SCHEMA, TEMPLATE_SKILL_SCHEMA;

enum { MOST_PROFESSIONS_PICKED = 3, NPC_RARITY = 5 /* one in this many goes a level higher */ };

Whole calling_levels(const Calling *calling);
Whole calling_active_levels(const Calling *calling);
const TemplateTrait *template_trait(const Template *template, const char *name);

/* The discretionary points for the steps from one value up to another. */
Amount purchase_price(Whole from, Whole to, const Settings *rules);
/* What one level of a template's `value` adds to a stack, and the value that a stack gives. */
Whole stack_share(Whole value, Stacking stacking);
Whole stack_value(Whole stack, Stacking stacking);
