/* The values and abilities that an avatar has from the base and its professions. */
#pragma once

#include "game/state/table.h"

/* Takes back what earlier templates gave, and gives what these do. The base comes first. What the
 * character has of its own stays, and so do edits to an ability that it keeps. */
void grants_renew(const World *world, Character *who, const GPtrArray *templates);
/* Takes away every value and ability that templates gave, with any edits to them. */
void grants_withdraw(Character *who);
/* Takes away an ability, and whatever names it in the character's tactics. */
void ability_forget(Character *who, const char *name);
/* Gives it each of these values that it has no value or trait for. */
void values_fill_in(Character *who, const GPtrArray *values);
