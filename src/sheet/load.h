/* Loading a sheet file onto a table. */
#pragma once

#include "game/scene.h"
#include "sheet/library.h"
#include "sheet/tree.h"

/* Refuses with every fault, one to a line, as `name:line:column: message`. The scene's table
 * may be half changed by then, and must be thrown away. */
bool sheet_load_text(Scene *scene, Library *library, const char *name, const char *text,
                     size_t size);

/* Refuses a squad that names nothing in the bestiary. */
bool squad_check(const Squad *squad, Library *library, GError **error);
