/* Whether what an act's texts name is really there. Each sets `*key` to the one at fault. */
#pragma once

#include "game/state/table.h"

bool ability_is_sound(const World *world, const Character *who, const Ability *ability,
                      const char **key, GError **error);
/* For a called save, or terrain. */
bool userless_is_sound(const World *world, const Ability *ability, const char **key,
                       GError **error);
/* For a character's own or an item's. With no `who`, its names may be any. */
bool gives_is_sound(const World *world, const Character *who, const Gives *gives, GError **error);
bool named_condition_is_sound(const World *world, const NamedCondition *condition, const char **key,
                              GError **error);
/* The ability at which a chain of `use` clauses loops or grows too long, or NULL. */
const Ability *chains_fault(const Character *who, GError **error);
