/* Tatha's abilities, their ranks and prices, and equipment. */
#pragma once

#include "base/record.h"

typedef struct {
    RECORD_HEAD;
    GPtrArray *instant, *channel; /* of Tally: the unit cost in each stat */
    Whole rank;
    GPtrArray *variables, *restrictions; /* of Tally: the most steps of each */
    GPtrArray *raises;                   /* of Tally: changes to maximums while it is on */
    char *text;
} Ability;

/* An ability that is switched on. */
typedef struct {
    RECORD_HEAD;
    Whole rank;      /* at which it works: the group's, in a collaboration */
    Whole paid_rank; /* whose price is reserved */
    Whole group;     /* shared by the members of one collaboration; 0 if alone */
} Channel;

typedef struct {
    RECORD_HEAD;
    GPtrArray *raises;
    bool worn;
} Equipment;

extern const Schema ABILITY_SCHEMA, CHANNEL_SCHEMA, EQUIPMENT_SCHEMA, OFFER_SCHEMA;

bool ability_is_channeled(const Ability *ability);
/* What a unit cost comes to when the ability is used at `rank`. */
Whole ability_price(const Ability *ability, Whole unit, Whole rank);
Whole shaped_rank(Whole variable_steps, Whole restriction_steps);
/* The sum of all its unit costs: the U of a collaboration. */
Whole ability_unit(const Ability *ability);
bool ability_costs_match(const Ability *one, const Ability *other);
/* "10 Energy + channel 15 Energy" */
char *ability_price_text(const Ability *ability, Whole rank);
