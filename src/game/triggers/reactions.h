/* Abilities that an event has offered, and that nothing waits for. */
#pragma once

#include "game/scene.h"

void reaction_offer(Scene *scene, Character *owner, const Ability *ability, const Character *other,
                    Whole harm);

/* The offer of this ability, or NULL. One whose other has left or hidden is void. */
const Reaction *reaction_to(const Table *table, const Character *who, const char *ability);

/* NULL if its owner no longer has it. */
const Ability *reaction_ability(const Character *who, const Reaction *reaction);
/* Ends every offer. */
void reactions_lapse(Table *table);
/* Ends those that an earlier move made. */
void reactions_lapse_older(Table *table);
/* From now on, this move's offers are among those. */
void reactions_end_move(Table *table);
