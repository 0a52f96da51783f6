#include "sheet/document.h"

#include "sheet/json.h"

void document_write_string(GString *out, const char *text)
{
    const char *plain = text;
    while ((guchar)*plain >= ' ' && *plain != '"' && *plain != '\\')
        plain++;
    if (*plain) {
        g_autoptr(json_t) string = json_string(text);
        g_autofree char *escaped = json_compact(string);
        g_string_append(out, escaped);
        return;
    }
    g_string_append_c(out, '"');
    g_string_append_len(out, text, plain - text);
    g_string_append_c(out, '"');
}

static void separate(GString *out)
{
    const char last = out->str[out->len - 1];
    if (last != '{' && last != '[')
        g_string_append_c(out, ',');
}

void document_write_key(GString *out, const char *key)
{
    separate(out);
    document_write_string(out, key);
    g_string_append_c(out, ':');
}

static void write_whole(GString *out, Whole value)
{
    g_string_append(out, digits_text(value).text);
}

static void write_number(GString *out, const Field *field, Whole value)
{
    if (field->kind == FIELD_BOOL)
        g_string_append(out, value ? "true" : "false");
    else if (field->kind == FIELD_CHOICE)
        document_write_string(out, field->choices[value]);
    else if (value == UNSET)
        g_string_append(out, "null");
    else
        write_whole(out, value);
}

static void write_array(GString *out, const Record *record, const Field *field)
{
    const bool texts = field->kind == FIELD_TEXTS;
    const guint count = texts ? field_list(record, field)->len : field_numbers(record, field)->len;
    g_string_append_c(out, '[');
    for (guint i = 0; i < count; i++) {
        separate(out);
        if (texts)
            document_write_string(out, field_list(record, field)->pdata[i]);
        else
            write_whole(out, g_array_index(field_numbers(record, field), Whole, i));
    }
    g_string_append_c(out, ']');
}

static void write_object(GString *out, const Record *record, const char *name)
{
    g_string_append_c(out, '{');
    if (name) {
        document_write_key(out, "name");
        document_write_string(out, name);
    }
    EACH_FIELD (field, record->schema) {
        if (!(field->flags & STORED) || field_is_initial(record, field))
            continue;
        document_write_key(out, field->key);
        document_write_field(out, record, field);
    }
    g_string_append_c(out, '}');
}

static void write_inner(GString *out, const Record *record)
{
    const Field *sole = schema_sole_field(record->schema);
    if (sole)
        document_write_field(out, record, sole);
    else
        write_object(out, record, NULL);
}

void document_write_field(GString *out, const Record *record, const Field *field)
{
    switch (field->kind) {
    case FIELD_TEXT:
        if (field_text(record, field))
            document_write_string(out, field_text(record, field));
        else
            g_string_append(out, "null");
        break;
    case FIELD_TEXTS:
    case FIELD_NUMBERS:
        write_array(out, record, field);
        break;
    case FIELD_RECORD:
        write_inner(out, field_const_record(record, field));
        break;
    case FIELD_LIST:
        g_string_append_c(out, '{');
        EACH (const Record, item, field_list(record, field)) {
            document_write_key(out, item->name);
            write_inner(out, item);
        }
        g_string_append_c(out, '}');
        break;
    default:
        write_number(out, field, field_number(record, field));
    }
}

char *record_to_text(const Record *record)
{
    GString *out = g_string_sized_new(USUAL_DOCUMENT_BYTES);
    write_object(out, record, record->name);
    return g_string_free(out, FALSE);
}

static bool record_from_json(Record *record, json_t *json);

/* Numbers are brought within bounds, so that the rules can rely on those. */
static bool number_from_json(Record *record, const Field *field, const json_t *json)
{
    if (field->kind == FIELD_BOOL) {
        field_set_number(record, field, json_is_true(json));
        return json_is_boolean(json);
    }
    if (field->kind != FIELD_CHOICE) {
        const Whole value = json_integer_value(json);
        field_set_number(record, field, CLAMP(value, field->min, field->max));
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

static bool field_from_json(Record *record, const Field *field, json_t *json)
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
        return record_from_json(field_record(record, field), json);
    case FIELD_LIST:
        json_object_foreach (json, name, value) {
            Record *item = record_new(field->schema, name);
            g_ptr_array_add(field_list(record, field), item);
            if (!record_from_json(item, value))
                return false;
        }
        return json_is_object(json);
    default:
        return number_from_json(record, field, json);
    }
}

static bool record_from_json(Record *record, json_t *json)
{
    const Field *sole = schema_sole_field(record->schema);
    if (sole)
        return field_from_json(record, sole, json);
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (json, key, value) {
        const Field *field = schema_field(record->schema, key, STORED);
        if (!field || !field_from_json(record, field, value))
            return false;
    }
    return json_is_object(json);
}

Record *record_from_text(const Schema *schema, const char *text, GError **error)
{
    g_autoptr(json_t) document = text ? json_loads(text, 0, NULL) : NULL;
    g_autoptr(Record) record =
        record_new(schema, json_string_value(json_object_get(document, "name")));
    json_object_del(document, "name");
    if (record_from_json(record, document) && (record->name || schema != &CHARACTER_SCHEMA))
        return g_steal_pointer(&record);
    g_set_error(error, FAULT, FAULT_STORAGE, "The table file is damaged: a stored %s can't be read",
                schema->noun);
    return NULL;
}
