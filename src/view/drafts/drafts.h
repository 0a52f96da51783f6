/* Acts that are put together before they are played: a shaped use, a collaboration, and a new
 * avatar. Each draft has the choices so far, and what they would come to. */
#pragma once

#include "view/view.h"

typedef enum { KNOB_STEPS, KNOB_RANK, KNOB_VARIABLE, KNOB_INTENSITY } KnobKind;

/* Something that can be turned up and down. */
typedef struct {
    RECORD_HEAD;
    KnobKind kind;
    Whole value, least, most;
    char *about;
} Knob;

/* One whom an ability could reach. */
typedef struct {
    RECORD_HEAD;
    Whole id;
    bool intended; /* it stands on the side that the ability is meant for */
} TargetChoice;

/* A real die. Its name says what it is for: "Pim's save". */
typedef struct {
    RECORD_HEAD;
    Whole sides;
    Whole face; /* 0 if it is left to the table */
} RealDie;

/* Its name is the ability's. */
typedef struct {
    RECORD_HEAD;
    Whole who;
    char *source; /* the Manifestation that has it, or NULL */
    char *text;   /* what it does as it is shaped, in words */
    char *price, *caution;
    Whole rank; /* 0 unless one has been chosen outright */
    GPtrArray
        *knobs; /* the rank, Variables, Restrictions and traits; empty if the ability is gone */
    GArray *targets;       /* the ids of those chosen so far */
    GPtrArray *candidates; /* the intended first; empty if it reaches only its user */
    Whole kin;             /* how many of the user's kind could use it now, the user included */
    bool together;         /* they all do */
    bool several;          /* it can take more than one */
    bool whole_side;       /* it starts with all the intended chosen */
    Whole likeliest;       /* an id, or 0 */
    bool takes_dice;       /* the use has some that this seat could roll by hand */
    GPtrArray *dice;       /* of RealDie: those that have been given */
    RealDie next_die;      /* the one to ask for; blank if there is none */
    Offer use, offer;      /* the first one's name says on whom */
} Shape;

typedef struct {
    RECORD_HEAD;
    Whole gross, loss, output, rank;
    bool unequal; /* the ranks differ, which the rule of thumb refuses */
} Yield;

typedef struct {
    RECORD_HEAD;
    Whole rank;
    char *obstacle; /* why it can't take part, or NULL */
    bool ticked, best, offered;
    Whole adds; /* to the ticked group's output, by being in it; negative if it costs */
    char *link;
} Prospect;

/* Its name is the ability's. */
typedef struct {
    RECORD_HEAD;
    GPtrArray *unticked;  /* of char * */
    GPtrArray *abilities; /* of char *: those worth planning */
    GPtrArray *prospects;
    Yield ticked, best;
    Offer commit; /* to collaborate or, for a player, to offer */
    char *failure;
} CollabDraft;

/* How one aspect of a new avatar's trait adds up. */
typedef struct {
    RECORD_HEAD;
    Whole total, base, professions, ledger;
} AspectSum;

typedef struct {
    RECORD_HEAD;
    AspectSum intensity, endurance;
} TraitSum;

/* Its name is the avatar's. */
typedef struct {
    RECORD_HEAD;
    Whole who;        /* the dead character that respawns, or 0 for a new one */
    GPtrArray *knobs; /* a profession each */
    Whole levels, most_levels;
    GPtrArray *sums; /* of TraitSum */
    Offer spawn;
} Build;

extern const Schema KNOB_SCHEMA, REAL_DIE_SCHEMA, TARGET_CHOICE_SCHEMA, SHAPE_SCHEMA,
    COLLAB_DRAFT_SCHEMA, PROSPECT_SCHEMA, BUILD_SCHEMA, TRAIT_SUM_SCHEMA;

/* `source` may be NULL. */
Shape *shape_new(Whole who, const char *source, const char *ability);
bool shape_has_target(const Shape *shape, Whole id);
void shape_toggle_target(Shape *shape, Whole id);
/* Chooses whom the user most likely means, of a shape that has been worked out. */
void shape_aim(Shape *shape);
void knob_turn(Knob *knob, int steps);
/* A use names a rank or Variables, never both, so turning one lets go of the other. */
void shape_turn(Shape *shape, guint knob, int steps);
