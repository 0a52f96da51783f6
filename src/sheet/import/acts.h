/* A Deed as the keys of an ability. */
#pragma once

#include "sheet/import/conditions.h"

/* Each sets the test and the clauses. */
void act_write_attack(Ability *ability, const Deed *deed, Brought *brought);
void act_write_save(Ability *ability, const Save *save, Brought *brought);
/* Its range, its area and its targets. */
void act_write_reach(Ability *ability, const Deed *deed);
void act_add_clause(Ability *ability, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* A clause that uses another ability. */
void act_add_use(Ability *ability, const char *name);
/* Makes it text again. */
void act_erase(Ability *ability);
