/* What abilities, modifiers and conditions do, in words and with their numbers filled in. The parts
 * of a text have " · " between them. */
#pragma once

#include "game/acts/influences.h"
#include "game/acts/scope.h"

/* For reading amounts without playing them. It must stay where it is. */
typedef struct {
    Scene scene;
    Scope scope;
} Reading;

/* `act` has a use's steps and pushes, or is NULL for the ability as it stands. */
void reading_of_ability(Reading *reading, const Table *table, const Character *who,
                        const Ability *ability, const Act *act);

/* "+6 to hit · 1d8 piercing", or "". */
char *ability_words(const Reading *reading);
/* Why its attack can't hit anyone, or NULL. */
char *ability_caution(const Reading *reading);
/* "AC +2, takes 3 less from each blow", or "". */
char *influence_words(const Table *table, const Influence *influence);
/* "Max Health +10", or "". */
char *raises_words(const GPtrArray *raises);
/* What its name means, or "". */
char *condition_words(const Table *table, const Character *who, const Condition *condition);

/* "2 steps · 1d6 fire", or "". */
char *terrain_words(const Table *table, const Terrain *terrain);
