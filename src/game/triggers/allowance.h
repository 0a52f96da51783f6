/* When an ability can be used: its `while`, its `unless` and its `uses`. */
#pragma once

#include "game/state/table.h"

bool ability_is_allowed(const Character *who, const Ability *ability, GError **error);

/* Of one that has `uses`. */
Whole ability_uses_left(const Character *who, const Ability *ability);
void ability_spend_use(Character *who, const Ability *ability);

/* Gives back the uses that last this long, or less. */
void uses_come_back(Table *table, const Character *who, Period period);
bool has_spent_uses(const Table *table, const Character *who, Period period);
