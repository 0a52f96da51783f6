/* The ways in which a character might use its abilities: at each rank, and at each intensity. */
#pragma once

#include "game/act.h"

/* What a option does to one target, on average. */
typedef struct {
    double harm, healing;
    double lasting; /* the harm still to come from its conditions */
    double sway;    /* how many of the target's turns its modifiers are worth, for good or ill */
    bool shields;   /* its healing is temporary health */
} Expectation;

typedef struct {
    const Ability *ability;
    const char *source; /* its Manifestation, or NULL */
    Whole rank;         /* 0 for the ability's own */
    GPtrArray *steps;
    GArray *pushes;
    Whole cost;    /* the Rank Cost */
    bool strained; /* it is above the ability's own rank */
    bool helps, preferred;

    /* Found by weighing it. */
    Whole *spends;         /* the most that it takes or reserves of each of the user's stats */
    GPtrArray *channels;   /* the names of those that it switches on */
    char *inflicts;        /* the first condition that it gives, or NULL */
    Expectation *expected; /* one for each Repertoire of the cast */
} UseOption;

/* A list that owns them, and borrows from `who`. An ability's plainest option comes first. */
GPtrArray *use_options_of(const Table *table, const Character *who);
Act use_option_act(const UseOption *option, Whole who, const GArray *targets);
bool expectation_is_empty(const Expectation *expectation);
