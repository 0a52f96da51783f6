/* Groups that work one ability, and Soul Links. */
#pragma once

#include "game/act.h"
#include "game/tatha/collaboration.h"

Rule play_link, play_unlink;

/* Characters who might work one ability together. */
typedef struct {
    GPtrArray *characters; /* borrowed */
    GArray *members;       /* of Member, in the same order */
} Group;

Group *group_new(void);
void group_free(Group *group);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Group, group_free)
void group_add(Group *group, const Character *who, Whole rank);
Member *group_at(const Group *group, guint index);

/* Works out each collaborative channel's rank again. Returns whether any ended. */
bool collaborations_settle(Scene *scene);
