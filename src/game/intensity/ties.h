/* What belonging to a profession opens and closes. */
#pragma once

#include "game/state/table.h"

/* Every trait that a template gives, and each group's doctrine, as a list of names. */
GPtrArray *world_trait_names(const World *world);
char *doctrine_name(const Template *profession);
char *blind_faith_name(const Template *profession);
bool avatar_belongs(const Character *who, const Template *profession);
/* Refuses an outsider a profession's unique skill, until it has attended. */
bool avatar_may_improve(const World *world, const Character *who, const char *trait,
                        GError **error);
bool world_has_professions(const World *world, GError **error);
/* Refuses a world that has lost a profession in which someone has levels. */
bool professions_remain(const Table *table, const World *before, GError **error);
