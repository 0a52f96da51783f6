/* Loading a sheet over a character that is already in play. */
#pragma once

#include "sheet/shelf.h"
#include "table/scene.h"

/* Applies what was edited since the sheet was last loaded, and keeps what play has changed. */
bool character_update(Scene *scene, Shelf *shelf, Character *who, const Character *sheet);
