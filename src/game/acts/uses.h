/* The ways into the resolver, and what they share: targets, real dice, mobs and previews. */
#pragma once

#include "game/acts/resolver.h"

Rule play_use, play_power;

/* The ability that an ACT_USE or an ACT_POWER names, or NULL for a bare Power roll. */
const Ability *act_ability(const Character *who, const Act *act);
/* Switching on a channel that does nothing at once is free. */
bool ability_spends_turn(const Ability *ability);
/* Plays a collaboration that its members have paid for. */
bool use_together(Scene *scene, Use use);

/* A player can use one that has a `when` only while it is offered. */
bool ability_is_open_to(Viewer viewer, const Table *table, const Character *who,
                        const Ability *ability, GError **error);
