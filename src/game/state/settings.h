/* The choices that the games leave to the table: the keys under `rules:`. */
#pragma once

#include "base/record.h"

typedef enum { OVERLOAD_ASK, OVERLOAD_NEWEST } OverloadRule;
typedef enum { COLLABORATION_FORMULA, COLLABORATION_SIMPLE } CollaborationRule;
typedef enum { RECOVERY_THIRD, RECOVERY_QUARTER } RecoveryRule;
typedef enum { SHEETS_OPEN, SHEETS_CLOSED } PartySheets;
typedef enum { TYPED_BY_ANYONE, TYPED_BY_GM } TypedDice;
typedef enum { RESPAWN_FROM_SHEET, RESPAWN_FROM_BASE } RespawnFrom;
typedef enum { INITIATIVE_ONCE, INITIATIVE_EACH_ROUND } InitiativeRule;
typedef enum { STACKING_SUM, STACKING_POINTS } Stacking;
typedef enum { POWER_DYNAMIC, POWER_STATIC, POWER_STATIC12, POWER_SINGLE } PowerRoll;

extern const char *const POWER_ROLL_NAMES[];

typedef struct {
    RECORD_HEAD;
    char *health;
    const Symbol *health_symbol;
    bool rest_refills;
    OverloadRule overload;
    CollaborationRule collaboration;
    Whole burst_pool;
    RecoveryRule recovery_at_3;
    char *burst_table; /* see intensity/burst_table.h */
    bool low_burst;
    Whole levels;
    Stacking stacking;
    Whole discretionary, rehab_penalty;
    PowerRoll power_roll;
    InitiativeRule initiative;
    bool group_initiative;
    bool criticals;
    char *check_dice;
    Whole slam;
    Amount space_yards;
    GPtrArray *damage_kinds; /* of char * */
    PartySheets party_sheets;
    TypedDice typed_dice;
    Whole low_intensity_cost, high_intensity_cost;
    Amount step_price;
    Whole emeritus_share; /* a percentage */
    Amount routine_bonus;
    RespawnFrom respawn_from;
    Whole level_ups;
} Settings;

extern const Schema SETTINGS_SCHEMA;
