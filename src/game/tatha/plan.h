/* Weighing up a collaboration before anyone pays. */
#pragma once

#include "game/tatha/boost.h"

typedef struct {
    const Character *who;
    Whole rank;
    char *obstacle; /* why it can't take part, or NULL */
    bool ticked, best;
    Whole adds; /* to the ticked group's output, by being in it; negative if it costs */
} Candidate;

/* The ticked members, each using the ability alone at its owned rank. */
typedef struct {
    Whole uses, highest, ranks; /* the highest of their ranks, and the sum */
    Whole gain; /* the ranks by which the group beats the highest; may be negative */
} Apart;

/* Outputs are in points, at owned ranks. */
typedef struct {
    GPtrArray *candidates; /* in order of arrival */
    Output ticked, best;
    Apart apart;
    GArray *boosts; /* of Boost: what would take the ticked group to `boosted_rank`; may be empty */
    Whole boosted_rank;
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
