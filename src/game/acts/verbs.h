/* The verbs of clauses: how each is written, and what it does to one character. */
#pragma once

#include "game/acts/effect.h"
#include "game/scene.h"

/* A push or a pull that waits for the end of its act. */
typedef struct {
    Character *target;
    Whole spaces;
    int distance; /* from the user */
    bool pulls;
} Shove;

/* Where clauses come from, and what they have come to on one character. */
typedef struct {
    const Character *user;
    const char *name;
    Channel *channel;   /* holds what is inflicted with no amount; may be NULL */
    bool aimed;         /* it is an act's, and not a condition's */
    bool by_itself;     /* it is a trigger's, which nobody could mend if it were refused */
    const GArray *area; /* of Space: what the act covers, or NULL */
    GArray *shoves;     /* NULL where they are only announced */
    bool halved;
    Whole dealt, drained; /* the second is of health */
} Impact;

/* One clause on one character, with its numbers. Each is UNSET if the clause has none. */
typedef struct {
    const Clause *clause;
    Character *target;
    Whole amount, level;
} Application;

/* What follows the verb. */
typedef enum {
    WORDS_AMOUNT,
    WORDS_AMOUNT_KIND,
    WORDS_AMOUNT_STAT,
    WORDS_NONE,
    WORDS_QUOTED,
    WORDS_SPACES,
    WORDS_CONDITION,
    WORDS_NAME,
    WORDS_COUNT_NAME,
    WORDS_TERRAIN,
    WORDS_ANY
} VerbWords;

typedef struct {
    const char *name, *synonym;
    VerbWords words;
    Favour favour; /* what more of it is for its target */
    bool halves;   /* `otherwise: half` applies it, halved */
    bool (*apply)(Scene *scene, Impact *impact, const Application *application);
    bool once; /* it applies once to an act, whatever its targets */
} VerbRow;

/* By Verb. */
extern const VerbRow VERBS[];

/* The stat that a clause changes on `who`, or NULL. */
Stat *clause_stat(const Table *table, const Clause *clause, const Character *who);
/* "Dazed and Blinded" are two, unless the table or the target, which may be NULL, knows one of that
 * whole name. */
GStrv clause_conditions(const World *world, const Clause *clause, const Character *target);
/* With no target, it is announced. The resolver plays `use` itself. */
bool clause_apply(Scene *scene, Impact *impact, Application application);
