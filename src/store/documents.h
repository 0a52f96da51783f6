/* The state, as one JSON document for each character, bestiary entry and so on. */
#pragma once

#include "store/sql.h"

/* Document kinds, by LibraryKind. */
extern const char *const LIBRARY_KIND_NAMES[];

/* NULL if there is none. */
char *store_document(Store *store, const char *kind, const char *key);
/* A NULL body removes it. */
void document_write(Store *store, const char *kind, const char *key, const char *body);
/* Notes that the table in memory has a document's revision. Returns whether that is news. */
bool document_note_revision(Store *store, const char *kind, const char *key, Whole revision);
