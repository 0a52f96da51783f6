/* Paying for abilities, and switching channels on and off. */
#pragma once

#include "game/act.h"

Rule play_drop, play_offer;

/* Restrictions cut the price, and never the effect. */
typedef struct {
    Whole rank; /* at which it works */
    Whole cost; /* the Rank Cost, which the price follows */
} Ranking;

/* Of a use with this act's rank, Variables and Restrictions, which is `usual` if it has none. */
bool ability_ranking(const Ability *ability, const Act *act, Whole usual, Ranking *ranking,
                     GError **error);
/* Tells which of them were bought, as parts of an event. */
void tell_steps(Scene *scene, const GPtrArray *steps);
/* Whether the stats can bear it, whatever state their owner is in. */
bool ability_can_pay(const Character *who, const Ability *ability, Whole rank, GError **error);
/* Whether `who` is in a state to use it, whatever it costs. */
bool ability_is_ready(const Table *table, const Character *who, const Ability *ability,
                      GError **error);
bool ability_can_use(const Table *table, const Character *who, const Ability *ability, Whole rank,
                     GError **error);
/* The same for a trigger, which being down, helpless or overloaded doesn't stop. */
bool ability_can_play_itself(const Character *who, const Ability *ability, GError **error);
/* Pays for a use that ability_can_use allows. Returns the channel, if it is one.  */
Channel *ability_pay(Scene *scene, Character *who, const Ability *ability, Ranking ranking);

/* Refuses a player whose character is not in the scene. */
bool may_reach_others(Scene *scene, const Character *who);
