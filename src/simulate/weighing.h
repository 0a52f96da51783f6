/* What an option is likely to do. It is found by playing it, so the tactics need know no rule. */
#pragma once

#include "simulate/use_option.h"

/* A table for a few, on which one tries its options on another. */
typedef struct TrialTable TrialTable;
TrialTable *trial_table_new(const Table *table, SheetEditor *bestiary, Whole tries);
void trial_table_free(TrialTable *trial);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TrialTable, trial_table_free)

/* Also notes in the option what it spends and switches on. One that is refused promises nothing. */
Expectation trial_weigh(TrialTable *trial, UseOption *option, const Character *user,
                        const Character *target);
/* The mean harm of one meeting with a hazard. */
double trial_weigh_hazard(TrialTable *trial, const Terrain *hazard, const Character *victim);
/* The kind that its triggers summon round after round, or NULL; and how many come in each. */
const char *trial_weigh_brood(TrialTable *trial, const Character *who, double *count);

/* A fighter, and the act that it would most often make; that may be NULL. */
typedef struct {
    const Character *who;
    const UseOption *staple;
} Sparring;

/* What is left on one of the two is weighed by how it then fares against `rival`. */
typedef struct {
    const UseOption *option;
    const Character *user, *target;
    bool on_user;
    const UseOption *staple;  /* of the one that it is left on, or NULL */
    const GPtrArray *options; /* all of that one's */
    Sparring rival;
} Aftermath;

/* Fills in `offence`, `defence`, `suffers` and `adds`. */
void trial_weigh_lasting(TrialTable *trial, const Aftermath *aftermath, Lasting *lasting);

/* The health that an event takes from its character, or 0. */
Whole harm_in(const Table *table, const Event *event);
