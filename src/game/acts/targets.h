/* Whom an ability reaches. */
#pragma once

#include "game/act.h"

/* A list that borrows the targets of a use, given the ids that it names or NULL. NULL if refused.
 */
GPtrArray *targets_of(Scene *scene, Character *who, const Ability *ability, const GArray *named);
/* A list that borrows those whom `allies` or `enemies` stands for, in turn order. */
GPtrArray *targets_on_side(const Table *table, const Character *who, Reach reach);
/* Whom the user most likely means, or NULL. */
const Character *target_likeliest(const Table *table, const Character *who, const Ability *ability);
