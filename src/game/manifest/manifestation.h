/* Manifest: Bond and Tier, the Power roll, and what its effects say. */
#pragma once

#include "dice/chart.h"
#include "game/settings.h"

typedef enum { TIER_D4, TIER_D6, TIER_D8, TIER_D10, TIER_D12 } Tier;
extern const char *const TIER_NAMES[];

enum { MOST_BOND = 5, MOST_LEVEL_UPS = 5 };

/* One of a Manifestation's abilities, such as "deal power, push sync". */
typedef struct {
    RECORD_HEAD;
    char *text;
} Effect;

typedef struct {
    RECORD_HEAD;
    Whole bond;
    Tier tier;
    GPtrArray *abilities; /* of Effect */
} Manifestation;

extern const Schema MANIFESTATION_SCHEMA;

Whole build_level_ups(Whole bond, Tier tier);
PowerDice build_dice(Whole bond, Tier tier, PowerRoll roll);
/* Adds the odds of Power + Sync for the four top builds, or for every legal one. */
void builds_compare(GPtrArray *series, PowerRoll roll, bool all);

typedef enum { VERB_DEAL, VERB_HEAL, VERB_INFLICT, VERB_OTHER } Verb;

typedef struct {
    Verb verb;
    char *words; /* the condition to inflict, or the verb to announce */
    Whole powers, syncs, constant;
} Clause;

/* A list that owns its Clauses. */
GPtrArray *effect_parse(const char *text, GError **error);
Whole clause_amount(const Clause *clause, PowerReading reading);
