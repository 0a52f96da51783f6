/* Manifest: Bond and Tier, the Power roll, and the builds. */
#pragma once

#include "dice/chart.h"
#include "game/state/settings.h"

typedef enum { TIER_D4, TIER_D6, TIER_D8, TIER_D10, TIER_D12 } Tier;
extern const char *const TIER_NAMES[];

enum { MOST_BOND = 5, USUAL_LEVEL_UPS = 5 };

typedef struct {
    RECORD_HEAD;
    Whole bond;
    Tier tier;
    GPtrArray *abilities; /* of Ability */
    char *notes;
} Manifestation;

extern const Schema MANIFESTATION_SCHEMA;

Whole build_level_ups(Whole bond, Tier tier);
PowerDice build_dice(Whole bond, Tier tier, PowerRoll roll);
/* Adds the odds of Power + Sync for the four top builds, or for every legal one. */
void builds_compare(GPtrArray *series, PowerRoll roll, bool all, Worth worth);
