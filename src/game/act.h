/* What someone does, as data: who, what, with which choices, and on whom. */
#pragma once

#include "base/ids.h"
#include "game/scene.h"

typedef enum {
#define ACT(kind, ...) ACT_##kind,
#include "game/act_list.h"
#undef ACT
    ACT_KINDS
} ActKind;

typedef enum {
    NO_WHO = 1 << 0,
    NEEDS_OTHER = 1 << 1,
    COUNTS = 1 << 2,   /* its number is at least 1 */
    STANDING = 1 << 3, /* one who has fallen earlier in the move doesn't make it */
    PREPARES = 1 << 4, /* it doesn't start the first game session */
    TALK = 1 << 5,     /* it changes nothing, and so costs the GM no redo */
    QUIET = 1 << 6,    /* it sets off no trigger */
    MOVES_ON =
        1 << 7, /* turns or time pass in it, so summons can't wait for the move's end to leave */
} ActTraits;

/* What an act's `name` must be the name of. */
typedef enum {
    NAMES_NOTHING,
    NAMES_NEW, /* anything that will do as a name */
    NAMES_ABILITY,
    NAMES_USABLE, /* an ability or an item */
    NAMES_POWER,  /* an ability of the Manifestation in `source`, or NULL for a bare roll */
    NAMES_MANIFESTATION,
    NAMES_EQUIPMENT,
    NAMES_ITEM,
    NAMES_TRAIT,
    NAMES_SPECIALTY, /* or NULL */
    NAMES_PROFESSION,
    NAMES_CALLING,
} Naming;

typedef struct {
    const char *name;
    ActTraits traits;
    Naming naming;
    const char *line;
} ActInfo;

extern const ActInfo ACT_INFO[ACT_KINDS];

typedef enum { ADVOCATE_NONE, ADVOCATE_OLD, ADVOCATE_NEW } Advocacy;

/* A trait, and how hard it is pushed. */
typedef struct {
    const char *trait;
    Effort effort; /* of intensity UNSET for the one selected */
} Push;

/* One who takes part in a collaboration. */
typedef struct {
    Whole id;
    Whole rank; /* 0 for the one owned */
} Partner;

/* It borrows all that it points to. Characters are ids, and names are whole. */
struct Act {
    ActKind kind;
    Whole who, other;
    const GArray *others; /* of Whole */
    const char *name;
    const char *source; /* a Manifestation, or a kind of damage */
    Whole number;
    Whole rank;          /* 0 unless one is named */
    Amount speed;        /* in mph */
    const GArray *band;  /* of Whole: for a command line only, all who do the same in turn */
    Space space, corner; /* the second is the other end of a rectangle */
    bool anyway;         /* it neither walks nor measures */
    bool closing;        /* one who can't get there goes as near as it can */
    Aspect aspect;
    Advocacy advocacy;
    bool amount_rolled; /* its number is what the move's ACT_ROLL_AMOUNT came to */
    bool on;
    bool in_group; /* it was aimed at a whole group, so one that it doesn't fit is passed over */
    const GPtrArray *steps; /* of Tally: Variables and Restrictions */
    const GPtrArray *picks; /* of Calling */
    const GArray *pushes;   /* of Push */
    const GArray *members;  /* of Partner */
    const GArray *faces;    /* of Whole: real dice */
    const GArray *claims;   /* of Claim: those that are given by name; only beside `faces` */
    const Ability *ability; /* one that nobody has */
    const Condition *condition, *rival_condition;
    const Character *model;
    const Recipe *recipe;
    const GPtrArray *path; /* of char *: keys and names in a sheet */
    bool secret;
};

/* Plays one kind of act, or refuses it. `who` is NULL for those that have none. */
typedef bool Rule(Scene *scene, Character *who, const Act *act);

/* Loops over a GArray of ids, which may be NULL. */
#define EACH_ID(who, table, ids)                                                                   \
    EACH_OF (__typeof__(*table_character(table, 0)), who, (ids) ? (ids)->len : 0,                  \
             table_character(table, g_array_index(ids, Whole, who##_at)))
