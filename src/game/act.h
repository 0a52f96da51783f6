/* What someone does, as data: who, what, with which choices, and on whom. */
#pragma once

#include "game/scene.h"

/* Each says which members it reads, besides `who`. */
typedef enum {
    ACT_ADD,    /* no who; number, model */
    ACT_REMOVE, /* no who; others */
    ACT_RENAME, /* name */
    ACT_HIDE,
    ACT_REVEAL,
    ACT_BENCH,
    ACT_ENTER,
    ACT_YIELD,
    ACT_KILL,

    ACT_NEXT,        /* no who */
    ACT_END,         /* no who */
    ACT_ROLL_ORDER,  /* no who */
    ACT_INITIATIVE,  /* number, or UNSET to roll */
    ACT_MOVE_AFTER,  /* other */
    ACT_MOVE_BEFORE, /* other, or 0 for first */
    ACT_DELAY,       /* other, or 0 for last */
    ACT_TURN,
    ACT_TICK, /* no who; number */
    ACT_WAIT, /* no who; number */
    ACT_REST, /* no who; number, and others or NULL for everyone */

    ACT_HIT,  /* number; name: a stat, or NULL for health; source: a kind of damage, or NULL */
    ACT_HEAL, /* number, name */
    ACT_TEMP, /* number */
    ACT_REFILL,
    ACT_EQUIP,   /* name */
    ACT_UNEQUIP, /* name */
    ACT_AFFLICT, /* condition */
    ACT_CURE,    /* name */

    ACT_GIVE, /* name, number */
    ACT_TAKE, /* name, number */
    ACT_PASS, /* name, number, other */
    ACT_LOOT,

    ACT_USE,    /* name, rank, steps, pushes, others or NULL for none named, faces */
    ACT_DROP,   /* name */
    ACT_OFFER,  /* name, rank */
    ACT_COLLAB, /* as ACT_USE, with no who; members, or NULL for those who offered */
    ACT_LINK,   /* no who; others */
    ACT_UNLINK,
    ACT_OVERPOWER, /* name, condition */
    ACT_CONTEST,   /* other, condition, rival_condition */

    ACT_INTENSITY, /* pushes: one */
    ACT_CHECK,     /* pushes, name: a specialty or NULL, number: to meet or UNSET */
    ACT_PACE,      /* pushes, or else speed; number: yards ahead, or UNSET */
    ACT_FINISH,    /* no who; number: yards, or 0 for no line */
    ACT_LEAVE_CHASE,
    ACT_OVERDRAFT, /* name, on */
    ACT_TRAIN,     /* name, aspect */
    ACT_ROUTINE,   /* on */
    ACT_EAT,
    ACT_SPAWN,    /* no who; name, picks */
    ACT_NEWCOMER, /* no who; name */
    ACT_ACCEPT,
    ACT_RESPAWN, /* picks, or NULL for the same again */
    ACT_REHAB,   /* picks */
    ACT_RELEASE,
    ACT_NPC,      /* no who; name, number, advocacy */
    ACT_BUY,      /* name, aspect, number */
    ACT_QUEST,    /* name */
    ACT_EMERITUS, /* name, number */
    ACT_STUDY,    /* name */
    ACT_ATTEND,   /* name */
    ACT_IMPLANT,  /* name, number */
    ACT_UNIMPLANT,

    ACT_POWER, /* as ACT_USE; source, and name or NULL for a bare roll */
    ACT_AWARD,
    ACT_RAISE_BOND, /* name */
    ACT_RAISE_TIER, /* name */

    ACT_ROLL,    /* no who; name: the notation */
    ACT_QUEUE,   /* no who; faces, or NULL to empty the queue */
    ACT_NOTE,    /* no who; name: the text */
    ACT_WHISPER, /* no who; other, or 0 for the GM; name: the text */
    ACT_SESSION, /* no who; name: the title, or NULL */
    ACT_KINDS,
} ActKind;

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
typedef struct {
    ActKind kind;
    Whole who, other;
    const GArray *others; /* of Whole */
    const char *name;
    const char *source; /* a Manifestation, or a kind of damage */
    Whole number;
    Whole rank;         /* 0 unless one is named */
    Amount speed;       /* in mph */
    const GArray *band; /* of Whole: for a command line only, all who do the same in turn */
    Aspect aspect;
    Advocacy advocacy;
    bool amount_rolled; /* its number came from dice that the table rolled */
    bool on;
    bool in_group; /* it was aimed at a whole group, so one that it doesn't fit is passed over */
    const GPtrArray *steps; /* of Tally: Variables and Restrictions */
    const GPtrArray *picks; /* of Calling */
    const GArray *pushes;   /* of Push */
    const GArray *members;  /* of Partner */
    const GArray *faces;    /* of Whole: real dice */
    const Condition *condition, *rival_condition;
    const Character *model;
} Act;

/* Plays one kind of act, or refuses it. `who` is NULL for those that have none. */
typedef bool Rule(Scene *scene, Character *who, const Act *act);

/* Loops over a GArray of ids, which may be NULL. */
#define EACH_ID(who, table, ids)                                                                   \
    EACH_OF(__typeof__(*table_character(table, 0)), who, (ids) ? (ids)->len : 0,                   \
            table_character(table, g_array_index(ids, Whole, who##_at)))
/* Loops over a GArray of structs, which may be NULL. */
#define EACH_IN(Type, item, array)                                                                 \
    EACH_OF(Type, item, (array) ? (array)->len : 0, &g_array_index(array, Type, item##_at))
