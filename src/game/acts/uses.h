/* The ways into the resolver, and what they share: targets, real dice, mobs and previews. */
#pragma once

#include "game/acts/resolver.h"

Rule play_use, play_power;

/* The ability that an ACT_USE or an ACT_POWER names, or NULL for a bare Power roll. */
const Ability *act_ability(const Character *who, const Act *act);
/* Plays a collaboration that its members have paid for. */
bool use_together(Scene *scene, Use use);
/* "1d20 + Str vs AC: deal 1d8 slashing", or "" if it has no test and no clauses. */
char *ability_act_text(const Ability *ability);
