/* Records as the JSON documents that a table file stores. */
#pragma once

#include "sheet/json.h"

/* The stored fields that differ from their initial values, with the record's name. */
json_t *record_to_document(const Record *record);
char *record_to_text(const Record *record);
Record *record_from_text(const Schema *schema, const char *text, GError **error);

/* These give a part of a document. A field that is left out gives NULL. */
json_t *entry_to_document(const Record *entry);
json_t *field_to_document(const Record *record, const Field *field);
