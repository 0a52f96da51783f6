/* Terrain that plays on whoever enters it, or stays in it. */
#pragma once

#include "game/scene.h"

/* What would play on one who has just come into its space, or NULL. */
const Terrain *hazard_ahead(const Scene *scene, const Character *who);
bool hazard_spring(Scene *scene, const Terrain *hazard, Character *who);

/* Whether one would play on it at the coming tick. */
bool stands_in_hazard(const Table *table, const Character *who);
bool hazards_tick(Scene *scene);
/* A move or a tick is over, so each may play again. */
void hazards_forget(Table *table);
