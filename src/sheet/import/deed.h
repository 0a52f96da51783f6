/* What an action does, as facts. A tool's fields and its prose both fill one in. */
#pragma once

#include "base/limits.h"
#include "base/number.h"

#include <glib.h>

enum { PLAIN_SCORE = 10, FEET_IN_A_SPACE = 5, MOST_PARTS = 6 };

typedef struct {
    char dice[48];
    char kind[24]; /* in lower case; may be empty */
} Damage;

typedef struct {
    char name[24];
    char lasts[32]; /* as a clause has it: "for 1 hour" or "through its turn". Empty until cured */
} Affliction;

/* What a hit does, or a failed save. */
typedef struct {
    Damage damage[MOST_PARTS];
    Affliction conditions[MOST_PARTS];
    int parts, afflictions;
    Whole push, pull; /* feet */
    bool kills;
} Consequence;

typedef enum { SWEEP_NONE, SWEEP_BURST, SWEEP_AROUND, SWEEP_CONE, SWEEP_LINE } Sweep;

typedef struct {
    char score[4]; /* such as Dex; empty if there is no save */
    Whole dc;
    Consequence failure;
    bool half; /* on a success */

    char ends_score[4]; /* of the save that is made again as each turn ends; or empty */
    Whole ends_dc;
    bool on_a_hit; /* every hit of the attack calls for it */
} Save;

/* So many uses of another action. */
typedef struct {
    char name[LIMIT_NAME + 1];
    Whole count;
    bool besides; /* it comes on top of the attacks that its text counts */
} Repeat;

/* What had to be supposed. The audit names each. */
typedef enum {
    GUESS_ANY_TARGET = 1 << 0, /* what holds for some sizes or types is done to all */
    GUESS_KIND = 1 << 1,       /* the first of several kinds of damage */
    GUESS_ATTACK = 1 << 2,     /* which attack is meant */
    GUESS_SHAPE = 1 << 3,      /* a cube is a burst */
    GUESS_ON_A_HIT = 1 << 4,   /* that a save follows every hit */
    GUESS_SCORE = 1 << 5,      /* the first of two saves */
    GUESS_LABEL = 1 << 6,      /* an effect that no rule plays is a condition that does nothing */
    GUESS_GRAB = 1 << 7,       /* it has a limb free to grapple with */
    GUESS_FREE = 1 << 8,       /* it costs nothing, though it spends another feature's uses */
    GUESS_LIMIT = 1 << 9,      /* the limit that its text puts on its uses doesn't hold */
    GUESS_EXEMPT = 1 << 10,    /* it may be used on one that is already grappled, or the like */
    GUESS_SPACE = 1 << 11,     /* one in range stands for one in its space */
} Guess;

/* A number is 0 where nothing is said, apart from `to_hit`. */
typedef struct {
    Whole to_hit; /* or UNSET */
    Consequence hit;
    Save save;
    Whole range, size; /* in feet; the second is its sweep's */
    Sweep sweep;
    bool several, spares_allies;
    Whole targets;   /* how many a tool's field allows */
    char needs[320]; /* what its target must be, such as "prone creature"; or empty */
    char heals[48];
    Repeat attacks[MOST_PARTS];
    int kinds_of_attack;
    Whole recharge; /* the least face of a d6 that brings it back */
    Whole per_rest, per_round;
    Whole cost; /* in legendary actions */
    bool at_death, regenerates;
    char stopped_by[MOST_PARTS][24]; /* the kinds of damage that stop its regeneration */
    unsigned guesses;                /* of Guess */
} Deed;

static inline Deed deed_blank(void)
{
    return (Deed){.to_hit = UNSET};
}

/* Whether it has an attack, a save or any effect of its own. */
bool deed_acts(const Deed *deed);
/* Whether its text forbids uses that its act allows, which the simulator would make. */
bool deed_is_open_to_abuse(const Deed *deed);
void deed_add_attacks(Deed *deed, const char *name, Whole count);
/* `score` is any spelling of one of the six. Anything else sets no save. */
void deed_set_save(Deed *deed, const char *score, Whole dc);

bool consequence_is_empty(const Consequence *consequence);
/* Returns false, and adds nothing, unless `dice` is an amount and there is room. */
bool consequence_add_damage(Consequence *consequence, const char *dice, const char *kind);
void consequence_add_condition(Consequence *consequence, const char *name);
/* Whether one of its parts rolls those dice. */
bool consequence_deals(const Consequence *consequence, const char *dice);

/* Rounded down, as stat blocks give it; or UNSET if it is no amount. */
Whole dice_average(const char *dice);
/* "2d6+3" and "2d6 + 1 + 2" are the same. */
bool dice_equal(const char *one, const char *other);

Whole score_modifier(Whole score);
/* "DexSave", for any spelling of Dexterity. */
char *save_name(const char *score);
