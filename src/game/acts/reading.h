/* What can be told of an ability from its text, before it is used. */
#pragma once

#include "game/acts/scope.h"

/* A list that borrows the ability and those that it sets off, each once. */
GPtrArray *ability_chain(const Character *who, const Ability *ability);
/* A list that owns the clauses of its `does`, and then of its `otherwise`. */
GPtrArray *ability_clauses(const Character *who, const Ability *ability);
/* A list that borrows the user's traits that its own amounts read. */
GPtrArray *ability_traits(const Character *who, const Ability *ability);
/* The same, with those of its whole chain. */
GPtrArray *ability_chain_traits(const Character *who, const Ability *ability);
bool ability_deals_damage(const Character *who, const Ability *ability);
/* Whether it is meant for allies. */
bool ability_helps(const Table *table, const Character *who, const Ability *ability);
