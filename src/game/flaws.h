/* Where one part of a character's sheet contradicts another. */
#pragma once

#include "game/character.h"

typedef struct {
    const char *path[7]; /* keys from the character down, ending in NULL */
    char *message;
} Flaw;

/* A list that owns its Flaws, whose paths borrow from `who`. */
GPtrArray *character_flaws(const Character *who);
/* Fails with the first of them. */
bool character_is_sound(const Character *who, GError **error);
