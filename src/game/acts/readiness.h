/* Whether a sheet has what it takes to fight. */
#pragma once

#include "game/scene.h"

/* Whether any of its abilities or items takes health, or brings one who might. */
bool character_has_attack(const Table *table, const Character *who);
/* The name that an attack of `attacker` is first made against, if `who` has none such; or NULL. */
const char *defence_lacked(const Character *who, const Character *attacker);
/* The same for the attacks of anyone at the table, and of the base and the library. */
const char *defence_lacked_at(const Table *table, const Character *who);
/* Warns if it has no attack, or no defence. */
void tell_unreadiness(Scene *scene, const Character *who);
