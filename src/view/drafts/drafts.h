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
    bool intended;  /* it stands on the side that the ability is meant for */
    char *obstacle; /* why it is out of reach, or NULL */
    char *odds;     /* of a called roll */
} TargetChoice;

/* A real die. Its name says what it is for: "Pim's save". */
typedef struct {
    RECORD_HEAD;
    Whole sides;
    Whole face;    /* 0 if it is left to the table */
    Whole handful; /* how many it is the first of, if their sum will do for them all; otherwise 0 */
} RealDie;

/* What a draft draws on the map. Each list is of Space. */
typedef struct {
    RECORD_HEAD;
    GArray *reach;   /* where its maker's steps could take it */
    GArray *path;    /* that it would walk */
    GArray *covered; /* by its area */
    GArray *lanes;   /* that its targets would be pushed or pulled along */
    char *text;      /* all of that in words, or NULL */
    bool hazardous;  /* somebody would enter a hazard */
} Plot;

/* A move on the map. */
typedef struct {
    RECORD_HEAD;
    Whole who;
    Space goal; /* or NOWHERE */
    Plot plot;
    bool plain;      /* it gets there with no running and no hazard */
    Offer go, place; /* the first one's name says where to */
} Stride;

/* A save or a check that the GM calls for. Its texts are as they were typed. */
typedef struct {
    RECORD_HEAD;
    GArray *targets;
    char *what, *against, *effect;
    bool halves, is_check;
    GPtrArray *candidates;
    GPtrArray *names; /* of char *: what they could roll */
    GPtrArray *dice;
    RealDie next_die;
    Offer call;
} RollCall;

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
    bool aims;             /* its area chooses its targets, on a map */
    bool steers;           /* and `aim` says where */
    Space aim;             /* NOWHERE for the best spot */
    bool anyway;
    bool falls_short; /* `use` only brings its user nearer */
    Plot plot;
    bool takes_dice;  /* the use has some that this seat could roll by hand */
    GPtrArray *dice;  /* of RealDie: those that have been given */
    RealDie next_die; /* the one to ask for; blank if there is none */
    Offer use, offer; /* the first one's name says on whom */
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
    char *apart, *boost; /* advice on the ticked group; either may be NULL */
    Offer commit;        /* to collaborate or, for a player, to offer */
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
    COLLAB_DRAFT_SCHEMA, PROSPECT_SCHEMA, BUILD_SCHEMA, TRAIT_SUM_SCHEMA, STRIDE_SCHEMA,
    ROLL_CALL_SCHEMA;

/* `source` may be NULL. */
Shape *shape_new(Whole who, const char *source, const char *ability);
bool shape_has_target(const Shape *shape, Whole id);
void shape_toggle_target(Shape *shape, Whole id);
/* Chooses whom the user most likely means, of a shape that has been worked out. */
void shape_aim(Shape *shape);
/* Gives the next die its face; or with `as_sum`, its whole handful their total. */
bool real_dice_give(GPtrArray *given, const RealDie *next, Whole number, bool as_sum,
                    GError **error);

void knob_turn(Knob *knob, int steps);
/* A use names a rank or Variables, never both, so turning one lets go of the other. */
void shape_turn(Shape *shape, guint knob, int steps);
