/* What a character can do. Its copies, and all who came from one bestiary entry, share one sheet,
 * which nothing changes: an edit gives the character a new one. */
#pragma once

#include "game/state/gives.h"

typedef enum { AIM_WEAKEST, AIM_STRONGEST, AIM_FIRST, AIM_RANDOM } Aim;

typedef enum { COLLABORATES_IF_BETTER, COLLABORATES_ALWAYS, COLLABORATES_NEVER } Collaborates;

/* How the simulator plays it. Its numbers are UNSET unless the sheet gives them. */
typedef struct {
    RECORD_HEAD;
    Aim target;
    GPtrArray *prefers, *avoids; /* abilities' names */
    Whole heals_below, crowd, pace;
    Collaborates collaborates;
} Tactics;

typedef struct {
    RECORD_HEAD;
    char *initiative_roll, *notes, *secrets;
    const Expression *initiative_dice;
    Whole armor;
    Whole speed;       /* UNSET for the usual */
    GPtrArray *values; /* of Tally, without their modifiers */
    Gives gives;
    Tactics tactics;
    GPtrArray *abilities, *equipment, *manifestations;
} Sheet;

extern const Schema SHEET_SCHEMA;
