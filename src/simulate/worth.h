/* What an option is worth just now, in points of harm to the enemy. */
#pragma once

#include "simulate/situation.h"

/* Negative for harm to an ally. `from` is where it is made from, or NOWHERE with no map. */
double worth_on(Situation *situation, const UseOption *option, const Combatant *target, Space from);
/* What it does besides: to its user, and by whom it summons. `target` is the first. */
double worth_to_user(const Situation *situation, const UseOption *option, const Combatant *target);
/* The harm from slams and hazards that its push or pull would add. */
double shove_harm(Situation *situation, const UseOption *option, const Combatant *target,
                  Space from);
