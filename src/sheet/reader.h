/* From a YAML tree into records, by their field descriptions, noting every fault on the way. */
#pragma once

#include "base/record.h"
#include "sheet/tree.h"

typedef struct {
    GPtrArray *faults;
    bool replacing;   /* sheet fields that a mapping leaves out go back to their initial values */
    Whole entries;    /* named records made so far */
    GPtrArray *slips; /* if not NULL, it gets what looks like a slip, which is then no fault */
} Reader;

typedef struct {
    const Node *key, *value;
} Pair;

/* A mapping's entries (a GArray of Pair), with `<<` merged in and repeated keys reported. */
GArray *reader_entries(Reader *reader, const Node *node, const char *what);
/* Whether the entry's key will do as a name. */
bool reader_name(Reader *reader, const Pair *entry);
void read_record(Reader *reader, const Node *node, Record *record);
void read_field(Reader *reader, const Node *node, Record *record, const Field *field);

/* Where the deepest key along the path is written, starting from `at` for `node` itself. */
Position node_locate(const Node *node, Position at, const char *const *path);
/* The keys that people may write in a record of this kind. */
GPtrArray *schema_keys(const Schema *schema, FieldFlags flags);
/* "X is not a key of an ability. Did you mean Y?" */
char *unknown_key_message(const Schema *schema, const char *key);
/* Reads one value into a field that holds a number or text. */
bool field_parse(Record *record, const Field *field, const char *text, GError **error);
