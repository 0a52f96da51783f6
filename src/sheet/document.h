/* Records as the JSON documents that a table file stores.
 *
 * They are written straight to text: building a Jansson tree first took a third of a tick. */
#pragma once

#include "table/table.h"

enum { USUAL_DOCUMENT_BYTES = 2000 };

/* The stored fields that differ from their initial values, with the record's name. */
char *record_to_text(const Record *record);
Record *record_from_text(const Schema *schema, const char *text, GError **error);

void document_write_string(GString *out, const char *text);
/* Within an object that `out` has opened, with any comma that is due. */
void document_write_key(GString *out, const char *key);
void document_write_field(GString *out, const Record *record, const Field *field);
