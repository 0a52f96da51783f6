/* Running a line. */
#pragma once

#include "command/call.h"

/* A move that is accepted has changed the context's table, for as long as the call lasts. */
Call *call_run(const Context *context, const char *line);
/* The command that a line starts with, or NULL. */
const Command *command_of_line(const char *line, Viewer viewer);
/* Words from a shell as a sheet file: of those that they name as a WHO, or with none, of all. */
char *export_by_words(const Table *table, LibrarySource *source, const char *words, GError **error);
