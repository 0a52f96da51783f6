/* Whom an ability reaches. */
#pragma once

#include "base/few.h"
#include "game/act.h"

/* Adds the targets of a use, given the ids that it names or NULL. */
bool targets_of(Few *targets, Scene *scene, const Character *who, const Ability *ability,
                const GArray *named);
/* Adds those whom `allies` or `enemies` stands for, in turn order. */
void targets_on_side(Few *targets, const Table *table, const Character *who, Reach reach);
/* Whom the user most likely means, or NULL. */
const Character *target_likeliest(const Table *table, const Character *who, const Ability *ability);

/* Refuses a player whose character is not in the scene. */
bool may_reach_others(Scene *scene, const Character *who);

/* Whether it takes whom it is pointed at, and doesn't choose for itself. */
bool ability_is_aimed(const Ability *ability);
/* Adds the targets of a trigger or a reaction. `other` is NULL if its event has none. */
bool targets_of_trigger(Few *targets, Scene *scene, const Character *owner, const Ability *ability,
                        const Character *other);
