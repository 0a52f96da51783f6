/* Using abilities, alone and together. */
#pragma once

#include "rules/tatha/collaboration.h"
#include "table/scene.h"

/* Whether `who` is in a state to use any ability at all. */
bool character_can_act(const Character *who, GError **error);
bool ability_can_use(const Character *who, const Ability *ability, Whole rank, GError **error);
/* Pays for a use that ability_can_use allows, and tells of it. Returns the channel, if it is one.
 */
Channel *ability_use(Scene *scene, Character *who, const Ability *ability, Whole rank);

/* Characters who might work one ability together. */
typedef struct {
    GPtrArray *characters; /* borrowed */
    GArray *members;       /* of Member, in the same order */
} Group;

Group *group_new(void);
void group_free(Group *group);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Group, group_free)
void group_add(Group *group, Character *who, Whole rank);
Member *group_at(const Group *group, guint index);
/* All pay, or none does. `output` is in points. */
bool group_use(Scene *scene, const Group *group, const char *ability, Output *output);

/* Works out each collaborative channel's rank again. Returns whether any ended. */
bool collaborations_settle(Scene *scene);
