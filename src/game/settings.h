/* The choices that the games leave to the table: the keys under `rules:`. */
#pragma once

#include "base/record.h"

typedef enum { OVERLOAD_ASK, OVERLOAD_NEWEST } OverloadRule;
typedef enum { COLLABORATION_FORMULA, COLLABORATION_SIMPLE } CollaborationRule;
typedef enum { RECOVERY_THIRD, RECOVERY_QUARTER } RecoveryRule;
typedef enum { BURST_REPS, BURST_SPRINT } BurstTable;
typedef enum { INITIATIVE_ONCE, INITIATIVE_EACH_ROUND } InitiativeRule;
typedef enum { STACKING_SUM, STACKING_POINTS } Stacking;
typedef enum { POWER_DYNAMIC, POWER_STATIC, POWER_STATIC12, POWER_SINGLE } PowerRoll;

extern const char *const POWER_ROLL_NAMES[];

typedef struct {
    RECORD_HEAD;
    char *health;
    bool rest_refills;
    OverloadRule overload;
    CollaborationRule collaboration;
    Whole burst_pool;
    RecoveryRule recovery_at_3;
    BurstTable burst_table;
    bool low_burst;
    Whole levels;
    Stacking stacking;
    Whole discretionary, rehab_penalty;
    PowerRoll power_roll;
    InitiativeRule initiative;
    bool group_initiative;
    bool criticals;
    GPtrArray *damage_kinds; /* of char * */
} Settings;

extern const Schema SETTINGS_SCHEMA;
