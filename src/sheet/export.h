/* Writing sheets back out as YAML that `load` reads. */
#pragma once

#include "game/state/table.h"
#include "sheet/library.h"

/* The rules and these characters; with a `library`, also the bestiary and all else prepared. */
char *sheet_export(const Table *table, const GPtrArray *characters, Library *library,
                   GError **error);
/* A file of these sheets alone: the party's as characters, and the foes' as a bestiary. */
char *sheet_write(const GPtrArray *sheets, GError **error);
/* Refuses a move after which the table's export would be too large to load. */
bool sheet_export_fits(const Table *after, Library *library, GError **error);
/* "max 80 · regen 2": what a sheet says of a record, on one line. */
char *record_summary(const Record *record);
char *field_summary(const Record *record, const Field *field);
/* Any text as a YAML value on one line. */
char *text_to_yaml(const char *text);
/* A number, a choice or text, as a person would type it. */
char *field_to_text(const Record *record, const Field *field);
