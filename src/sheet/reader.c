#include "sheet/reader.h"

#include "base/limits.h"
#include "sheet/yaml_hints.h"

#include <string.h>

static const Node NOTHING = {.kind = NODE_NULL, .text = ""};

static bool report_slip(Reader *reader, const Node *node)
{
    g_autofree char *message =
        node->kind == NODE_SCALAR && node->plain ? hint_in_text(node->text) : NULL;
    if (message)
        faults_add(reader->faults, node->at, "%s", message);
    return message != NULL;
}

static void report_shape(Reader *reader, const Node *node, const char *what, const char *wanted)
{
    static const char *const SHAPES[] = {"nothing", "a single value", "a list", "keys with values"};
    if (!report_slip(reader, node))
        faults_add(reader->faults, node->at, "%s takes %s, but here it has %s", what, wanted,
                   SHAPES[node->kind]);
}

static bool is_merge(const Node *key)
{
    return key->kind == NODE_SCALAR && key->plain && g_str_equal(key->text, "<<");
}

static bool key_is_sound(Reader *reader, const Pair *entry)
{
    const Node *key = entry->key;
    if (key->kind > NODE_SCALAR)
        faults_add(reader->faults, key->at, "A key must be a name; quote it if it has brackets");
    else if (g_str_has_prefix(key->text, "\xc2\xa0"))
        faults_add(
            reader->faults, key->at,
            "This line is indented with a no-break space, and YAML allows only plain spaces");
    else
        return entry->value->kind != NODE_NULL || !report_slip(reader, key);
    return false;
}

static void gather(Reader *reader, const Node *mapping, GArray *entries, GHashTable *seen,
                   bool merged)
{
    for (guint i = 0; i < mapping->children->len; i += 2) {
        const Pair entry = {mapping->children->pdata[i], mapping->children->pdata[i + 1]};
        if (is_merge(entry.key) || !key_is_sound(reader, &entry))
            continue;
        g_autofree char *key = name_key(entry.key->text);
        const int line = GPOINTER_TO_INT(g_hash_table_lookup(seen, key));
        if (line && !merged)
            faults_add(reader->faults, entry.key->at,
                       "%.80s is repeated from line %d; rename one, or join the two",
                       entry.key->text, line);
        if (line)
            continue;
        g_hash_table_insert(seen, g_steal_pointer(&key), GINT_TO_POINTER(entry.key->at.line));
        g_array_append_val(entries, entry);
    }
    for (guint i = 0; i < mapping->children->len; i += 2) {
        const Node *value = mapping->children->pdata[i + 1];
        if (!is_merge(mapping->children->pdata[i]))
            continue;
        for (guint j = 0; j < (value->kind == NODE_SEQUENCE ? value->children->len : 1); j++) {
            const Node *source = value->kind == NODE_SEQUENCE ? value->children->pdata[j] : value;
            if (source->kind == NODE_MAPPING)
                gather(reader, source, entries, seen, true);
            else
                report_shape(reader, source, "<<", "an alias of keys with values");
        }
    }
}

GArray *reader_entries(Reader *reader, const Node *node, const char *what)
{
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(Pair));
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    if (node->kind == NODE_MAPPING)
        gather(reader, node, entries, seen, false);
    else if (node->kind != NODE_NULL)
        report_shape(reader, node, what,
                     node->kind == NODE_SEQUENCE ? "keys with values, written with no dashes"
                                                 : "keys with values, each as key: value");
    return entries;
}

bool reader_name(Reader *reader, const Pair *entry)
{
    g_autoptr(GError) error = NULL;
    if (!name_check(entry->key->text, &error))
        faults_add(reader->faults, entry->key->at, "%s", error->message);
    return !error;
}

GPtrArray *schema_keys(const Schema *schema, FieldFlags flags)
{
    GPtrArray *keys = texts_new();
    EACH_FIELD (field, schema)
        if (field->flags & flags && field->help)
            texts_add(keys, "%s", field->key);
    return keys;
}

char *unknown_key_message(const Schema *schema, const char *key)
{
    g_autofree char *shown = text_excerpt(key);
    g_autoptr(GPtrArray) all = schema_keys(schema, WRITTEN);
    g_autoptr(GPtrArray) usual = schema_keys(schema, SHEET);
    g_autofree char *hint =
        names_hint(usual->len == 0 || names_nearest(all, key) ? all : usual, key);
    return g_strdup_printf("\"%s\" is not a key of a%s %s%s", shown,
                           strchr("aeiou", schema->noun[0]) ? "n" : "", schema->noun, hint);
}

/* A plain list of names stands for those names with nothing after them. */
static GArray *named_entries(Reader *reader, const Node *node, const char *what)
{
    if (node->kind != NODE_SEQUENCE)
        return reader_entries(reader, node, what);
    g_autoptr(GPtrArray) pairs = g_ptr_array_new();
    Node nothing = NOTHING;
    EACH (Node, name, node->children) {
        if (name->kind != NODE_SCALAR)
            return reader_entries(reader, node, what);
        g_ptr_array_add(pairs, name);
        g_ptr_array_add(pairs, &nothing);
    }
    GArray *entries =
        reader_entries(reader, &(Node){.kind = NODE_MAPPING, .children = pairs}, what);
    for (guint i = 0; i < entries->len; i++)
        g_array_index(entries, Pair, i).value = &NOTHING;
    return entries;
}

/* Between braces, a comma cuts `Bite: deal power, push sync` into two entries. */
static void check_for_cut_text(Reader *reader, const Pair *entry, const Schema *schema)
{
    const Field *lone = schema->shorthand ? schema_field(schema, schema->shorthand, WRITTEN) : NULL;
    const char *name = entry->key->text;
    if (lone && lone->check && entry->value->kind == NODE_NULL && strchr(name, ' ') &&
        lone->check(name, NULL))
        faults_add(reader->faults, entry->key->at,
                   "The comma before \"%s\" starts a new %s: put the whole text in quotes", name,
                   schema->noun);
}

static void read_list(Reader *reader, const Node *node, GPtrArray *list, const Field *field,
                      const char *what)
{
    if (node->kind == NODE_SCALAR && field->example) {
        g_autofree char *wanted = g_strconcat("names with values, such as ", field->example, NULL);
        report_shape(reader, node, what, wanted);
        return;
    }
    g_autoptr(GArray) entries = named_entries(reader, node, what);
    g_autoptr(GPtrArray) items = list_new();
    reader->entries += entries->len;
    if (entries->len > LIMIT_LIST || reader->entries > LIMIT_SHEET_ENTRIES) {
        faults_add(reader->faults, node->at,
                   "This is past the limit of %s entries in one list, or %s over all characters",
                   whole_text(LIMIT_LIST).text, whole_text(LIMIT_SHEET_ENTRIES).text);
        return;
    }
    for (guint i = 0; i < entries->len; i++) {
        const Pair *entry = &g_array_index(entries, Pair, i);
        if (!reader_name(reader, entry))
            continue;
        if (i > 0)
            check_for_cut_text(reader, entry, field->schema);
        const Record *held = list_find(list, entry->key->text);
        Record *item = held ? record_copy(held) : record_new(field->schema, entry->key->text);
        g_ptr_array_add(items, item);
        read_record(reader, entry->value, item);
    }
    g_ptr_array_set_size(list, 0);
    g_ptr_array_extend_and_steal(list, g_steal_pointer(&items));
}

static void read_array(Reader *reader, const Node *node, Record *record, const Field *field)
{
    const guint count = node->kind == NODE_SEQUENCE ? node->children->len : 1;
    field_reset(record, field);
    if (count > LIMIT_LIST)
        faults_add(reader->faults, node->at, "This is past the limit of %s entries in one list",
                   whole_text(LIMIT_LIST).text);
    for (guint i = 0; i < MIN(count, LIMIT_LIST); i++) {
        const Node *item = node->kind == NODE_SEQUENCE ? node->children->pdata[i] : node;
        Whole number = 0;
        if (item->kind == NODE_SCALAR && field->kind == FIELD_TEXTS)
            texts_add(field_list(record, field), "%s", item->text);
        else if (item->kind == NODE_SCALAR && whole_parse(item->text, &number) &&
                 ABS(number) <= AMOUNT_LIMIT)
            g_array_append_val(field_numbers(record, field), number);
        else
            report_shape(reader, item, field->key,
                         field->kind == FIELD_TEXTS ? "a list of texts"
                                                    : "a list of whole numbers");
    }
}

static void read_rows(Reader *reader, const Node *node, Record *record, const Field *field)
{
    g_autoptr(GArray) entries = reader_entries(reader, node, field->key);
    g_autoptr(GString) rows = g_string_new("");
    for (guint i = 0; i < entries->len; i++) {
        const Pair *entry = &g_array_index(entries, Pair, i);
        text_append(rows, ", ", "%s: %s", entry->key->text,
                    entry->value->kind == NODE_SCALAR ? entry->value->text : "");
    }
    g_autofree char *text = g_strdup_printf("{%s}", rows->str);
    g_autoptr(GError) error = NULL;
    if (!field_parse(record, field, text, &error))
        faults_add(reader->faults, node->at, "%s: %s", field->key, error->message);
}

static void vet(Reader *reader, const Node *node, const Field *field, const char *what)
{
    g_autoptr(GError) error = NULL;
    if (field->compiler && field->compiler->vet && !field->compiler->vet(node->text, &error))
        faults_add(reader->slips ? reader->slips : reader->faults, node->at, "%s: %s", what,
                   error->message);
}

void read_field(Reader *reader, const Node *node, Record *record, const Field *field)
{
    const bool named_for_record =
        record->name && (schema_sole_field(record->schema) || field == record->schema->fields);
    const char *what = named_for_record ? record->name : field->key;
    const bool needs_key = named_for_record && !schema_sole_field(record->schema);
    g_autoptr(GError) error = NULL;
    if (field->kind == FIELD_RECORD)
        read_record(reader, node, field_record(record, field));
    else if (field->kind == FIELD_LIST)
        read_list(reader, node, field_list(record, field), field,
                  schema_sole_field(record->schema) ? what : field->key);
    else if (node->kind == NODE_NULL)
        field_reset(record, field);
    else if (field->kind == FIELD_TEXTS || field->kind == FIELD_NUMBERS)
        read_array(reader, node, record, field);
    else if (node->kind == NODE_MAPPING && field->flags & ROWS)
        read_rows(reader, node, record, field);
    else if (node->kind != NODE_SCALAR)
        report_shape(reader, node, what,
                     field->kind == FIELD_TEXT ? "text (in quotes, if it has a colon or brackets)"
                                               : "a single value");
    else if (!field_parse(record, field, node->text, &error) && !report_slip(reader, node))
        faults_add(reader->faults, node->at, "%s%s%s: %s", what, needs_key ? " " : "",
                   needs_key ? field->key : "", error->message);
    else if (!error)
        vet(reader, node, field, record->name ? record->name : field->key);
}

static void report_unknown_key(Reader *reader, const Pair *entry, const Schema *schema)
{
    g_autofree char *message = unknown_key_message(schema, entry->key->text);
    g_autoptr(GPtrArray) keys = schema_keys(schema, WRITTEN);
    const bool like_stat =
        entry->value->kind == NODE_SCALAR && g_ascii_isdigit(*entry->value->text) &&
        schema_field(schema, "stats", SHEET) && !names_nearest(keys, entry->key->text);
    const bool like_clause = entry->value->kind == NODE_NULL && strchr(entry->key->text, ' ') &&
                             schema_field(schema, "does", SHEET);
    faults_add(reader->faults, entry->key->at, "%s%s", message,
               like_stat     ? "; a stat goes under stats, and a plain number under values"
               : like_clause ? "; between braces, put text with a comma in quotes"
                             : "");
}

static void read_entries(Reader *reader, const GArray *entries, Record *record)
{
    g_autoptr(GHashTable) given = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < entries->len; i++) {
        const Pair *entry = &g_array_index(entries, Pair, i);
        const Field *field = schema_field(record->schema, entry->key->text, WRITTEN);
        if (!field) {
            report_unknown_key(reader, entry, record->schema);
        } else if (!g_hash_table_add(given, GSIZE_TO_POINTER(field->key))) {
            faults_add(reader->faults, entry->key->at,
                       "%s is repeated in another spelling; keep one", field->key);
        } else {
            read_field(reader, entry->value, record, field);
        }
        if (field && field->dice_key)
            g_hash_table_add(given, GSIZE_TO_POINTER(field->dice_key));
    }
    EACH_FIELD (field, record->schema)
        if (reader->replacing && field->flags & SHEET && !g_hash_table_contains(given, field->key))
            field_reset(record, field);
}

void read_record(Reader *reader, const Node *node, Record *record)
{
    const Schema *schema = record->schema;
    record_unshare(record);
    const Field *lone = schema_sole_field(schema);
    if (!lone && node->kind == NODE_SCALAR && schema->shorthand) {
        lone = schema_field(schema, schema->shorthand, WRITTEN);
        if (lone->kind == FIELD_TEXT)
            record_reset(record); /* the short form is the whole of it */
    }
    if (lone) {
        read_field(reader, node, record, lone);
        return;
    }
    g_autoptr(GArray) entries =
        reader_entries(reader, node, record->name ? record->name : schema->noun);
    read_entries(reader, entries, record);
}

Position node_locate(const Node *node, Position at, const char *const *path)
{
    for (guint i = 0; *path && node->kind == NODE_MAPPING && i < node->children->len; i += 2) {
        const Node *key = node->children->pdata[i];
        if (key->kind == NODE_SCALAR && name_equal(key->text, *path))
            return node_locate(node->children->pdata[i + 1], key->at, path + 1);
    }
    return at;
}
