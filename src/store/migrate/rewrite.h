/* Rewriting the JSON in a table's rows, for a migration. */
#pragma once

#include "store/sql.h"

/* Takes over `json`, and returns what is to stand in its place. Columns 1 and 2 of the row are its
 * kind and its key, and column 3 a document's revision or a change's move. */
typedef json_t *Rewriter(Store *store, Query *row, json_t *json);

/* `kind` is a pattern for LIKE. */
void rewrite_documents(Store *store, const char *kind, Rewriter *rewrite);
/* A patch that can't be read is left, to be found damaged if it is ever undone. */
void rewrite_changes(Store *store, const char *kind, Rewriter *rewrite);
