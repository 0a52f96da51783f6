/* Paying for abilities, and switching channels on and off. */
#pragma once

#include "game/act.h"

Rule play_use, play_drop, play_offer;

/* The Rank Cost of a use with this act's rank, Variables and Restrictions. */
bool ability_shaped_rank(const Ability *ability, const Act *act, Whole *rank, GError **error);
/* Whether the stats can bear it, whatever state their owner is in. */
bool ability_can_pay(const Character *who, const Ability *ability, Whole rank, GError **error);
/* Whether `who` is in a state to use it, whatever it costs. */
bool ability_is_ready(const Character *who, const Ability *ability, GError **error);
bool ability_can_use(const Character *who, const Ability *ability, Whole rank, GError **error);
/* Pays for a use that ability_can_use allows. Returns the channel, if it is one. */
Channel *ability_pay(Scene *scene, Character *who, const Ability *ability, Whole rank);
