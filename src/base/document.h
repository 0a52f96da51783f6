/* Records as the JSON documents that a table file stores. */
#pragma once

#include "base/json.h"

/* The record's name, and its stored fields that aren't blank. What is left out is read as blank and
 * never as a default, so changing a default changes no saved table. */
json_t *record_to_document(const Record *record);
char *record_to_text(const Record *record);
/* These fail with FAULT_NEWER at a key that the schema lacks, and otherwise with FAULT_STORAGE. */
Record *record_from_document(const Schema *schema, json_t *document, GError **error);
Record *record_from_text(const Schema *schema, const char *text, GError **error);

/* These give a part of a document. A field that is left out gives NULL. */
json_t *entry_to_document(const Record *entry);
json_t *field_to_document(const Record *record, const Field *field);
