/* Where one part of a character's sheet contradicts another. */
#pragma once

#include "game/state/table.h"

typedef struct {
    const char *path[7]; /* keys from the character down, ending in NULL */
    char *message;
} Flaw;

/* A list that owns its Flaws, whose paths borrow from `who`. */
GPtrArray *character_validate(const World *world, const Character *who);
/* Fails with the first of them. */
bool character_is_sound(const World *world, const Character *who, GError **error);
