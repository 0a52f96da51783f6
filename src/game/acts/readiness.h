/* Whether a sheet has what it takes to fight. */
#pragma once

#include "game/state/table.h"

/* Whether any of its abilities or items takes health, or brings one who might. */
bool character_has_attack(const Table *table, const Character *who);
/* The name that an attack of `attacker` is first made against, if `who` has none such; or NULL. */
const char *defence_lacked(const Character *who, const Character *attacker);
