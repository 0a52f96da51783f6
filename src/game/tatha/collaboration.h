/* Tatha's collaboration: what a group puts out, and which group is best. */
#pragma once

#include "game/state/settings.h"

typedef struct {
    Whole rank;
    Whole link; /* the place, from 1, of the first member of its Soul Link; 0 if unlinked */
    bool chosen;
} Member;

/* In units of the ability's U, which keeps the sums small. */
typedef struct {
    Whole gross, loss, output;
    Whole rank;
    bool unequal; /* the ranks differ, which the rule of thumb refuses */
} Output;

/* Adds one member for each of `count` ranks; several are a Soul Link. */
void members_add_linked(GArray *members, const Whole *ranks, guint count);
/* Of the chosen among `members`, a GArray of Member. */
Output collaboration_output(const GArray *members, CollaborationRule rule);
/* Chooses the group with the highest output, and then the fewest members. */
void collaboration_choose_best(GArray *members, CollaborationRule rule);
/* From units to points. Fails if they are too many to count. */
bool output_scale(Output *output, Whole unit, GError **error);
