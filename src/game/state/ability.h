/* Tatha's abilities, their ranks and prices, and equipment. */
#pragma once

#include "game/state/area.h"
#include "game/state/gives.h"
#include "game/state/when.h"

typedef enum { REACH_DEFAULT, REACH_ONE, REACH_ANY, REACH_SELF, REACH_ALLIES, REACH_ENEMIES } Reach;
extern const char *const REACH_NAMES[];

typedef struct {
    RECORD_HEAD;
    GPtrArray *instant, *channel; /* of Tally: the unit cost in each stat */
    Whole rank;
    GPtrArray *variables, *restrictions; /* of Tally: the most steps of each */
    GPtrArray *raises;                   /* of Tally: changes to maximums while it is on */
    char *text;
    char *effect; /* the short form of a Manifestation's, which stands for `does` */
    char *does, *attack, *save, *otherwise;
    struct {
        const Effect *effect, *does, *otherwise;
        const Test *attack, *save;
        const Trigger *when;
        const Allowance *uses;
        const Expression *range;
        const AreaForm *area;
    } compiled;
    char *range, *area;
    char *when, *uses;
    bool asks;
    char *needs, *unless; /* conditions of its owner's; the first is written `while` */
    Reach targets;
    Gives gives;
    Whole count;      /* of an item */
    char *count_dice; /* the same, until it is rolled */
} Ability;

/* The characters on whom a channel keeps the condition of this name. */
typedef struct {
    RECORD_HEAD;
    GPtrArray *bearers; /* of char * */
} Hold;

/* An ability that is switched on. */
typedef struct {
    RECORD_HEAD;
    Whole rank;         /* at which it works: the group's, in a collaboration */
    Whole paid_rank;    /* whose price is reserved */
    Whole group;        /* shared by the members of one collaboration; 0 if alone */
    Whole eased;        /* the ranks that Restrictions took off its price */
    GPtrArray *steps;   /* of Tally: the Variables bought */
    GPtrArray *targets; /* of char *; left empty by one that reaches only its user */
    GPtrArray *holds;
    bool summons; /* it ends when the last of those whom it brought has left */
    bool broken;  /* only within an act: settling ends it */
} Channel;

typedef struct {
    RECORD_HEAD;
    GPtrArray *raises;
    Gives gives;
    bool worn;
} Equipment;

extern const Schema ABILITY_SCHEMA, POWER_ABILITY_SCHEMA, ITEM_SCHEMA, HOLD_SCHEMA, STEP_SCHEMA,
    CHANNEL_SCHEMA, EQUIPMENT_SCHEMA, OFFER_SCHEMA;

bool ability_is_channeled(const Ability *ability);
/* Whether it is one that an owner who is down can use. */
bool ability_works_down(const Ability *ability);
/* Whether it has any modifier. */
bool ability_gives(const Ability *ability);
bool ability_opens_with_power(const Ability *ability);
/* An item is an ability with a count, which each use lowers. */
bool ability_is_item(const Ability *ability);
/* Whether it has any key but its count and its text. */
bool ability_has_workings(const Ability *ability);
/* Its clauses, or NULL. */
const char *ability_does(const Ability *ability);
/* Its `attack` or its `save`, or NULL. */
const char *ability_test(const Ability *ability);
/* The same two, and what a spared target gets, as they are played. Only the test may be NULL. */
const Effect *ability_effect(const Ability *ability);
const Effect *ability_otherwise(const Ability *ability);
const Test *ability_compiled_test(const Ability *ability);
/* Never REACH_DEFAULT. */
Reach ability_reach(const Ability *ability);
/* What a unit cost comes to when the ability is used at `rank`. */
Whole ability_price(const Ability *ability, Whole unit, Whole rank);

/* The sum of all its unit costs: the U of a collaboration. */
Whole ability_unit(const Ability *ability);
bool ability_costs_match(const Ability *one, const Ability *other);
/* "10 Energy, holds 15" */
char *ability_price_text(const Ability *ability, Whole rank);
