/* What can be told of an ability from its text, before it is used. */
#pragma once

#include "base/few.h"
#include "game/acts/scope.h"

/* A list that borrows the ability and those that it sets off, each once. */
GPtrArray *ability_chain(const Character *who, const Ability *ability);
/* A list that borrows the clauses of its `does`, and then of its `otherwise`. */
GPtrArray *ability_clauses(const Ability *ability);
/* Adds the user's traits that its own amounts read. */
void ability_traits(Few *traits, const Character *who, const Ability *ability);
/* A list that borrows those of its whole chain. */
GPtrArray *ability_chain_traits(const Character *who, const Ability *ability);
/* Adds the traits of `who` that an amount on its sheet would read. */
void amount_traits(Few *traits, const Character *who, const Expression *amount);
/* Positive for modifiers that their bearer would want, and negative for the others. */
Whole gives_favour(const Gives *gives);
/* Whether it has a clause that no rule plays, which is only announced for the GM to. */
bool ability_announces(const Ability *ability);
bool ability_deals_damage(const Character *who, const Ability *ability);
/* Whether it is meant for allies. */
bool ability_helps(const Table *table, const Character *who, const Ability *ability);
