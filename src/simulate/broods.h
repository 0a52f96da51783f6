/* What a summoner adds to a fight by those whom it has yet to bring. */
#pragma once

#include "simulate/situation.h"

/* The harm of one of its turns, with all that the summons of that turn will do. */
double threat_with_brood(const Situation *situation, const Combatant *summoner);
/* Whether an enemy brings them so fast that clearing them would leave little time for it. */
bool brood_swamps(const Situation *situation, const Combatant *summoner);
