/* Rolling dice, and showing each one. */
#pragma once

#include "dice/notation.h"
#include "dice/working.h"

/* Marks among real dice. */
#define FACE_LEFT_TO_TABLE (UNSET + 1) /* "?" */
#define FACE_NEXT_ATTACK (UNSET + 2)   /* "/": those before it that went unused are dropped */

typedef enum {
    DIE_FOR_EFFECT,
    DIE_FOR_ATTACK,
    DIE_FOR_SAVE,
    DIE_FOR_CHECK,
    DIE_FOR_EDGE,
    DIE_FOR_MODIFIER,
    DIE_FOR_AGAINST,
    DIE_FOR_POWER
} DieUse;

/* What a die is rolled for, so that a real one can be asked for by name. It borrows its texts. */
typedef struct {
    DieUse use;
    const char *whose, *source, *detail;
    Whole sides;
    bool added_up; /* only the total of its handful counts */
} DiePurpose;

enum { CLAIM_OF_SUM = -1 };

/* A real die that is given by name; or the total of a handful. */
typedef struct {
    Whole whose; /* a character's id, or CLAIM_OF_SUM */
    Whole face;
    bool called, used; /* a roll of its kind was made; and it was needed */
} Claim;

/* Real dice, which are used up in order before any is rolled. */
typedef struct {
    const GArray *faces; /* of Whole; NULL for none */
    guint used;
    GArray *claims;  /* of Claim, or NULL; the roller's own */
    Whole claimant;  /* whose roll is being made, or 0 */
    Whole sum_left;  /* what the rest of a handful must add to their lowest faces */
    Whole sum_room;  /* and the most that they could */
    Range sum_range; /* of a handful that can't make its sum; all zero if none, and empty if it has
                        modifiers */
    bool in_handful;
    bool attacked;              /* an attack has been made */
    bool paused;                /* the dice that are being rolled now are somebody else's */
    Whole misfit, misfit_sides; /* the first face that its die can't show; no sides if all fit */
} Typed;

/* As it is typed. */
Figure face_text(Whole face);

/* A source of dice, with a record of the faces that it has given. */
typedef struct {
    GRand *random;
    GArray *faces, *sides; /* of Whole: each face, and the size of its die */
    Whole seed;
    Typed typed;
    DiePurpose purpose; /* of the dice that are being rolled */
    GArray *wanted;     /* if not NULL, it gets the DiePurpose of each that a real one could be */
    GArray *claims;
    GArray *dropped; /* of Whole: the places among the typed faces that a "/" has passed over */
    GArray *queued;  /* of Whole: faces that come up next, and are taken out; borrowed, or NULL */
    bool ignores_typed; /* they are among the recalled, where each has found the size of its die */
    GHashTable *recalled; /* a die's size to the faces that it is to show again, the last first */
    GArray *echoes; /* of guint: places in `faces` that come up again, each on a die of its size*/
} Roller;

/* An UNSET seed takes one from the operating system. */
Roller *roller_new(Whole seed);
void roller_free(Roller *roller);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Roller, roller_free)
void roller_reseed(Roller *roller, Whole seed);
/* Forgets the faces given so far. */
void roller_start_move(Roller *roller);
/* Has each size of die show these faces again, in order, before it rolls anew. */
void roller_recall(Roller *roller, const GArray *faces, const GArray *sides);
/* Ends that. The arrays get this move's faces, and then those recalled that it didn't need. */
void roller_end_recall(Roller *roller, GArray *faces, GArray *sides);
/* Has the faces at these places come up again, in place of any that were waiting to. */
void roller_echo(Roller *roller, guint first, guint end);
/* Comes before each attack's dice. */
void roller_start_attack(Roller *roller);
/* Starts a move's real dice. `claims` may be NULL. */
void roller_take_typed(Roller *roller, const GArray *faces, const GArray *claims);
/* Says whose claims the coming dice may take, or 0 for nobody's. `roller` may be NULL. */
void roller_roll_for(Roller *roller, Whole claimant);
/* Comes before an amount is rolled, and has its dice make a claimed sum if one is due. */
void roller_share_out_sum(Roller *roller, const Expression *amount);

/* For dice that nobody may type. Both take a NULL roller. */
typedef struct {
    Typed typed;
    GArray *wanted;
} RealDice;

RealDice roller_set_aside(Roller *roller);
void roller_take_up(Roller *roller, RealDice real);

Whole roller_face(Roller *roller, Range faces);

typedef struct {
    Whole total;
    Whole natural; /* what its first d20 counts as, or 0 */
    GArray *faces; /* of Whole: every face rolled, in order */
    Working working;
} Roll;

/* Both take a NULL roller if the expression has no dice. */
Whole expression_total(const Expression *expression, Roller *roller);
Roll *roll_new(const Expression *expression, Roller *roller);
/* The same numbers, with nothing written out. */
Roll roll_unwritten(const Expression *expression, Roller *roller);
void roll_free(Roll *roll);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Roll, roll_free)
/* The working, the total, and how it fared against `vs`. */
char *roll_text(const Roll *roll, const Expression *expression);
