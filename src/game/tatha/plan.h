/* Weighing up a collaboration before anyone pays. */
#pragma once

#include "game/tatha/groups.h"

typedef struct {
    const Character *who;
    Whole rank;
    char *obstacle; /* why it can't take part, or NULL */
    bool ticked, best;
    Whole adds; /* to the ticked group's output, by being in it; negative if it costs */
} Candidate;

/* Outputs are in points, at owned ranks. */
typedef struct {
    GPtrArray *candidates; /* in order of arrival */
    Output ticked, best;
} Plan;

/* Those of `owners` who have the ability are the candidates. All who can pay are ticked, except
 * those named in `unticked`, which may be NULL. */
Plan *plan_new(const Table *table, const GPtrArray *owners, const char *ability,
               const GPtrArray *unticked, GError **error);
void plan_free(Plan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plan, plan_free)
/* The party in play; or the foes, if only they have the ability. A list that borrows them. */
GPtrArray *plan_owners(const Table *table, const char *ability);
/* The names of the abilities that any of these characters have. */
GPtrArray *abilities_among(const GPtrArray *characters);
