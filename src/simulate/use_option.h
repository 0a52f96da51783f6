/* The ways in which a character might use its abilities and items: at each rank, with each
 * Restriction, at each intensity, and with others. */
#pragma once

#include "game/act.h"
#include "simulate/expectation.h"

typedef struct Repertoire Repertoire;

typedef enum {
    OCCASION_TURN,     /* it is the turn's one act */
    OCCASION_FREE,     /* a channel that costs no turn */
    OCCASION_REACTION, /* when it is offered */
    OCCASION_TOGETHER, /* by a group that reaches its rank */
} Occasion;

typedef struct {
    const Ability *ability;
    const char *source; /* its Manifestation, or NULL */
    GPtrArray *chain;   /* the ability, and those that it sets off */
    Occasion occasion;
    Whole rank; /* 0 for the ability's own */
    GPtrArray *steps;
    GArray *pushes;
    Whole cost; /* the Rank Cost */
    bool helps, preferred;
    bool on_self;        /* it takes no target */
    const Terrain *lays; /* a hazard, or NULL */

    /* Found by weighing it. */
    Whole *takes,
        *ties_up;        /* the most of each of the user's stats; the second includes the first */
    GPtrArray *channels; /* the names of those that it switches on */
    char *summons;       /* the first bestiary entry that it brings, or NULL */
    double summons_count;
    const Repertoire *summoned;
    double blow;      /* its mean harm to an enemy, as a turn's act */
    double threat;    /* the same, less for the turns on which it couldn't be paid for */
    GArray *expected; /* of Expectation: one for each Repertoire of the cast */
} UseOption;

/* A list that owns them, and borrows from `who`. An ability's plainest option comes first.
 * `everyone` is all the characters of the fight, among whom it might find partners. */
GPtrArray *use_options_of(const Table *table, const Character *who, const GPtrArray *everyone,
                          bool on_map);
/* As one character would make it alone. */
Act use_option_act(const UseOption *option, Whole who, const GArray *targets);

static inline Expectation *use_option_expected(const UseOption *option, guint repertoire)
{
    return &g_array_index(option->expected, Expectation, repertoire);
}
