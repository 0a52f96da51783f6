#pragma once

/* Rolls that no sheet has prepared: a check, and a save that nobody is the user of. */

#include "game/acts/resolver.h"

Rule play_test, play_save;

/* A check's amount as it is rolled, which for a value named alone is with the setting check_dice.
 */
char *formula_with_check_dice(const Table *table, const Character *who, const char *formula);

/* The ability that a called save is played as, with nothing yet that it does. */
Ability *called_save_new(const char *formula, Whole number);

/* Stands in for the user of an ability that has none. Its id is 0, and its sheet is blank. */
Character *nobody_new(const GPtrArray *targets);
/* A copy of such an ability in which a name that is alone in its save has check_dice added. */
Ability *userless_prepare(const Table *table, const Ability *ability);
/* Plays it. The event that opens it has been told. */
bool userless_play(Scene *scene, const Ability *ability, const GPtrArray *targets);
