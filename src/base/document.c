#include "base/document.h"

static json_t *number_to_document(const Field *field, Whole value)
{
    if (field->kind == FIELD_BOOL)
        return json_boolean(value);
    if (field->kind == FIELD_CHOICE)
        return json_string_nocheck(field->choices[value]);
    return value == UNSET ? NULL : json_integer(value);
}

json_t *field_to_document(const Record *record, const Field *field)
{
    if (field_is_blank(record, field) && !schema_sole_field(record->schema))
        return NULL;
    json_t *json = NULL;
    switch (field->kind) {
    case FIELD_TEXT:
        return json_string(field_text(record, field));
    case FIELD_TEXTS:
        return texts_to_json(field_list(record, field));
    case FIELD_NUMBERS:
        return numbers_to_json(field_numbers(record, field));
    case FIELD_RECORD:
        return entry_to_document(field_const_record(record, field));
    case FIELD_LIST:
        json = json_object();
        EACH (const Record, item, field_list(record, field))
            json_object_set_new_nocheck(json, item->name, entry_to_document(item));
        return json;
    default:
        return number_to_document(field, field_number(record, field));
    }
}

static json_t *with_fields(json_t *object, const Record *record)
{
    EACH_FIELD (field, record->schema) {
        json_t *value = field->flags & STORED ? field_to_document(record, field) : NULL;
        if (value)
            json_object_set_new_nocheck(object, field->key, value);
    }
    return object;
}

json_t *entry_to_document(const Record *entry)
{
    const Field *sole = schema_sole_field(entry->schema);
    sole = sole ? sole : record_shorthand_text(entry);
    return sole ? field_to_document(entry, sole) : with_fields(json_object(), entry);
}

json_t *record_to_document(const Record *record)
{
    return with_fields(json_pack("{ss*}", "name", record->name), record);
}

char *record_to_text(const Record *record)
{
    g_autoptr(json_t) document = record_to_document(record);
    return json_compact(document);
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

Record *record_from_document(const Schema *schema, json_t *document, GError **error)
{
    bool newer = false;
    g_autoptr(Record) record =
        record_new_blank(schema, json_string_value(json_object_get(document, "name")));
    json_object_del(document, "name");
    if (record_from_json(record, document, &newer) && !record_stray_field(record))
        return g_steal_pointer(&record);
    g_set_error(error, FAULT, newer ? FAULT_NEWER : FAULT_STORAGE,
                newer ? "A stored %s was made by a newer Tabletick"
                      : "The table file is damaged: a stored %s can't be read",
                schema->noun);
    return NULL;
}

Record *record_from_text(const Schema *schema, const char *text, GError **error)
{
    g_autoptr(json_t) document = text ? json_loads(text, 0, NULL) : NULL;
    return record_from_document(schema, document, error);
}
