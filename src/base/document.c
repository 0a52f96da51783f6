#include "base/document.h"

json_t *record_to_document(const Record *record)
{
    g_autofree char *text = record_to_text(record);
    return json_loads(text, 0, NULL);
}

void document_write_string(GString *text, const char *string)
{
    g_string_append_c(text, '"');
    for (const char *at = string; *at; at++) {
        if (*at == '"' || *at == '\\')
            g_string_append_c(text, '\\');
        if ((guchar)*at < ' ')
            g_string_append_printf(text, "\\u%04x", (guint)*at);
        else
            g_string_append_c(text, *at);
    }
    g_string_append_c(text, '"');
}

void document_write_number(GString *text, Whole number)
{
    g_string_append(text, digits_text(number).text);
}

void document_write_key(GString *text, const char *key)
{
    if (text->str[text->len - 1] != '{')
        g_string_append_c(text, ',');
    document_write_string(text, key);
    g_string_append_c(text, ':');
}

static void write_array(GString *text, const Record *record, const Field *field)
{
    const bool of_texts = field->kind == FIELD_TEXTS;
    const guint count =
        of_texts ? field_list(record, field)->len : field_numbers(record, field)->len;
    g_string_append_c(text, '[');
    for (guint i = 0; i < count; i++) {
        if (i > 0)
            g_string_append_c(text, ',');
        if (of_texts)
            document_write_string(text, field_list(record, field)->pdata[i]);
        else
            document_write_number(text, g_array_index(field_numbers(record, field), Whole, i));
    }
    g_string_append_c(text, ']');
}

static void write_value(GString *text, const Record *record, const Field *field)
{
    switch (field->kind) {
    case FIELD_BOOL:
        g_string_append(text, field_number(record, field) ? "true" : "false");
        break;
    case FIELD_CHOICE:
        document_write_string(text, field->choices[field_number(record, field)]);
        break;
    case FIELD_TEXT:
        document_write_string(text, field_text(record, field));
        break;
    case FIELD_TEXTS:
    case FIELD_NUMBERS:
        write_array(text, record, field);
        break;
    case FIELD_RECORD:
        document_write_entry(text, field_const_record(record, field));
        break;
    case FIELD_LIST:
        g_string_append_c(text, '{');
        EACH (const Record, item, field_list(record, field)) {
            document_write_key(text, item->name);
            document_write_entry(text, item);
        }
        g_string_append_c(text, '}');
        break;
    default:
        document_write_number(text, field_number(record, field));
    }
}

void document_write_field(GString *text, const Record *record, const Field *field)
{
    if (field_is_blank(record, field) && !schema_sole_field(record->schema))
        g_string_append(text, "null");
    else
        write_value(text, record, field);
}

static void write_fields(GString *text, const Record *record, bool with_shared)
{
    EACH_FIELD (field, record->schema) {
        if (!(field->flags & STORED) || (field->shared && !with_shared) ||
            field_is_blank(record, field))
            continue;
        document_write_key(text, field->key);
        write_value(text, record, field);
    }
}

void document_write_own_fields(GString *text, const Record *record)
{
    write_fields(text, record, false);
}

void document_write_entry(GString *text, const Record *entry)
{
    const Field *sole = entry ? schema_sole_field(entry->schema) : NULL;
    sole = sole || !entry ? sole : record_shorthand_text(entry);
    if (!entry) {
        g_string_append(text, "null");
    } else if (sole) {
        write_value(text, entry, sole);
    } else {
        g_string_append_c(text, '{');
        write_fields(text, entry, true);
        g_string_append_c(text, '}');
    }
}

static char *to_text(const Record *record, bool with_shared)
{
    GString *text = g_string_append_c(g_string_sized_new(1000), '{');
    if (record->name) {
        document_write_key(text, "name");
        document_write_string(text, record->name);
    }
    write_fields(text, record, with_shared);
    return g_string_free(g_string_append_c(text, '}'), FALSE);
}

char *record_to_own_text(const Record *record)
{
    return to_text(record, false);
}

char *record_to_text(const Record *record)
{
    return to_text(record, true);
}

/* These set `*newer` at a key that is unknown. */
static bool record_from_json(Record *record, json_t *json, bool *newer);

static bool number_from_json(Record *record, const Field *field, const json_t *json)
{
    if (field->kind == FIELD_BOOL) {
        field_set_number(record, field, json_is_true(json));
        return json_is_boolean(json);
    }
    if (field->kind != FIELD_CHOICE) {
        field_set_number(record, field, json_integer_value(json));
        return json_is_integer(json);
    }
    for (Whole choice = 0; field->choices[choice]; choice++) {
        field_set_number(record, field, choice);
        if (g_strcmp0(field->choices[choice], json_string_value(json)) == 0)
            return true;
    }
    return false;
}

static bool array_from_json(Record *record, const Field *field, const json_t *json)
{
    for (size_t i = 0; i < json_array_size(json); i++) {
        const json_t *item = json_array_get(json, i);
        const Whole number = json_integer_value(item);
        if (field->kind == FIELD_TEXTS && json_is_string(item))
            texts_add(field_list(record, field), "%s", json_string_value(item));
        else if (field->kind == FIELD_NUMBERS && json_is_integer(item) && number >= -AMOUNT_LIMIT &&
                 number <= AMOUNT_LIMIT)
            g_array_append_val(field_numbers(record, field), number);
        else
            return false;
    }
    return json_is_array(json);
}

static bool field_from_json(Record *record, const Field *field, json_t *json, bool *newer)
{
    const char *name = NULL;
    json_t *value = NULL;
    switch (field->kind) {
    case FIELD_TEXT:
        field_set_text(record, field, json_string_value(json));
        return json_is_string(json);
    case FIELD_TEXTS:
    case FIELD_NUMBERS:
        return array_from_json(record, field, json);
    case FIELD_RECORD:
        return record_from_json(field_record(record, field), json, newer);
    case FIELD_LIST:
        json_object_foreach (json, name, value) {
            Record *item = record_new_blank(field->schema, name);
            g_ptr_array_add(field_list(record, field), item);
            if (!record_from_json(item, value, newer))
                return false;
        }
        return json_is_object(json);
    default:
        return number_from_json(record, field, json);
    }
}

static bool record_from_json(Record *record, json_t *json, bool *newer)
{
    const Field *sole = schema_sole_field(record->schema);
    if (!sole && json_is_string(json) && record->schema->shorthand) {
        record_reset(record);
        sole = schema_field(record->schema, record->schema->shorthand, STORED);
    }
    if (sole)
        return field_from_json(record, sole, json, newer);
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (json, key, value) {
        const Field *field = schema_field(record->schema, key, STORED);
        *newer = !field;
        if (!field || !field_from_json(record, field, value, newer))
            return false;
    }
    return json_is_object(json);
}

static bool has_stray_field(const Record *record, bool with_shared)
{
    EACH_FIELD (field, record->schema)
        if (field->shared && with_shared)
            return record_stray_field(record) ||
                   record_stray_field(((const Sharer *)record)->shared);
    return record_stray_field(record);
}

Record *record_from_own_document(const Schema *schema, json_t *document, const Record *shared,
                                 GError **error)
{
    bool newer = false;
    g_autoptr(Record) record =
        record_new_blank(schema, json_string_value(json_object_get(document, "name")));
    json_object_del(document, "name");
    if (record_from_json(record, document, &newer) && !has_stray_field(record, !shared)) {
        if (shared) {
            record_free(((Sharer *)record)->shared);
            ((Sharer *)record)->shared = record_share(shared);
        }
        return g_steal_pointer(&record);
    }
    g_set_error(error, FAULT, newer ? FAULT_NEWER : FAULT_STORAGE,
                newer ? "A stored %s was made by a newer Tabletick"
                      : "The table file is damaged: a stored %s can't be read",
                schema->noun);
    return NULL;
}

Record *record_from_document(const Schema *schema, json_t *document, GError **error)
{
    return record_from_own_document(schema, document, NULL, error);
}

Record *record_from_text(const Schema *schema, const char *text, GError **error)
{
    g_autoptr(json_t) document = text ? json_loads(text, 0, NULL) : NULL;
    return record_from_document(schema, document, error);
}
