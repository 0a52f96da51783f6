/* The usual wording of d20 stat blocks, of 2014 and 2024, as the keys of an ability. */
#pragma once

#include "game/state/ability.h"

enum { PLAIN_SCORE = 10 };

Whole score_modifier(Whole score);
/* "DexSave", for any spelling of Dexterity. */
char *save_name(const char *ability);

/* Each fills in `ability` and returns the words that it didn't read; or returns NULL and leaves it
 * alone. `kinds` are the table's kinds of damage. */
const char *phrase_attack(Ability *ability, const char *text, const GPtrArray *kinds);
const char *phrase_save(Ability *ability, const char *text, const GPtrArray *kinds);
/* A save that every hit of an attack calls for, from the words after its damage. */
const char *phrase_save_on_a_hit(Ability *ability, const char *text, const GPtrArray *kinds);
/* `attacks` are the creature's other abilities. */
const char *phrase_multiattack(Ability *ability, const char *text, const GPtrArray *attacks);
