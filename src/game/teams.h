/* Who fights whom. */
#pragma once

#include "game/act.h"

/* The team that counts now, which a charm may have changed. */
const char *character_team(const Character *who);
bool is_of_team_party(const Character *who);
bool are_allies(const Character *one, const Character *other);

/* Puts a summons on its leader's team, and notes the one that players will take it for. */
void team_follow(Character *who, const Character *leader);
/* Puts a player's copy of it on that one. */
void team_disguise(Character *who);

/* The team that a charm puts its bearer on. `inflicter` may be NULL. */
const char *team_of_charm(const Character *bearer, const Character *inflicter);

/* Whether it is one of those who keep a fight going. A trap, which has no health, is not. */
bool character_holds_the_field(const Table *table, const Character *who);
/* The first of those, if they are all of one team; `*contested` says whether they are not. */
const Character *last_team_standing(const Table *table, bool *contested);

Rule play_team;
