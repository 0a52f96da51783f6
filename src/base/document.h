/* Records as the JSON documents that a table file stores. */
#pragma once

#include "base/json.h"

/* The record's name, and its stored fields that aren't blank. What is left out is read as blank and
 * never as a default, so changing a default changes no saved table. */
char *record_to_text(const Record *record);
/* The same without its shared part, which is then a document of its own. */
char *record_to_own_text(const Record *record);
json_t *record_to_document(const Record *record);

/* These fail with FAULT_NEWER at a key that the schema lacks, and otherwise with FAULT_STORAGE. */
Record *record_from_document(const Schema *schema, json_t *document, GError **error);
Record *record_from_text(const Schema *schema, const char *text, GError **error);
/* From what record_to_own_text wrote. It becomes one more owner of `shared`. */
Record *record_from_own_document(const Schema *schema, json_t *document, const Record *shared,
                                 GError **error);

/* Documents are written straight to text, as building each as a tree first took most of a tick. */
void document_write_string(GString *text, const char *string);
void document_write_number(GString *text, Whole number);
/* With a comma before it, unless it is its object's first. */
void document_write_key(GString *text, const char *key);
/* A part of a document: null for a field that is left out, or for no entry. */
void document_write_field(GString *text, const Record *record, const Field *field);
void document_write_entry(GString *text, const Record *entry);
/* Adds to an object that is open. */
void document_write_own_fields(GString *text, const Record *record);
