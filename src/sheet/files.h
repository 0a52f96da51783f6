/* From a path to what it holds: a sheet file, another tool's file, or a folder of notes. */
#pragma once

#include "game/scene.h"
#include "sheet/library.h"

/* Refuses as sheet_load_text does. */
bool sheet_load_file(Scene *scene, Library *library, const char *path);
/* Other tools' files as one sheet file. `paths` ends with NULL. */
char *sheet_of_imports(const char *const *paths, char **report, GError **error);

/* What tells one version of a file from another, or UNSET if it can't be read. */
Whole sheet_file_digest(const char *path);
/* That of the file of this name when the table last loaded it, or UNSET. */
Whole sheet_loaded_digest(const Table *table, const char *path);
