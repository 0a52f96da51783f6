#include "sheet/json.h"

#include <string.h>

typedef struct {
    FieldFlags required; /* 0 for a stored document */
} Style;

static json_t *record_to_json(const Record *record, Style style);

json_t *numbers_to_json(const GArray *numbers)
{
    json_t *array = json_array();
    for (guint i = 0; i < numbers->len; i++)
        json_array_append_new(array, json_integer(g_array_index(numbers, Whole, i)));
    return array;
}

static json_t *number_to_json(const Field *field, Whole value, Style style)
{
    if (field->kind == FIELD_BOOL)
        return json_boolean(value);
    if (field->kind == FIELD_CHOICE)
        return json_string_nocheck(field->choices[value]);
    if (value == UNSET)
        return json_null();
    if (field->kind == FIELD_WHOLE || !style.required)
        return json_integer(value);
    return value % POINT == 0 ? json_integer(value / POINT) : json_real(amount_points(value));
}

static json_t *field_to_json(const Record *record, const Field *field, Style style)
{
    json_t *json = NULL;
    switch (field->kind) {
    case FIELD_TEXT:
        return field_text(record, field) ? json_string(field_text(record, field)) : json_null();
    case FIELD_TEXTS:
        json = json_array();
        EACH (const char, text, field_list(record, field))
            json_array_append_new(json, json_string(text));
        return json;
    case FIELD_NUMBERS:
        return numbers_to_json(field_numbers(record, field));
    case FIELD_RECORD:
        return record_to_json(field_const_record(record, field), style);
    case FIELD_LIST:
        json = json_object();
        EACH (const Record, item, field_list(record, field))
            json_object_set_new_nocheck(json, item->name, record_to_json(item, style));
        return json;
    default:
        return number_to_json(field, field_number(record, field), style);
    }
}

static json_t *add_fields(json_t *object, const Record *record, Style style)
{
    EACH_FIELD (field, record->schema) {
        const bool wanted = style.required
                                ? (field->flags & style.required) == style.required
                                : field->flags & STORED && !field_is_initial(record, field);
        if (wanted)
            json_object_set_new_nocheck(object, field->key, field_to_json(record, field, style));
    }
    return object;
}

static json_t *record_to_json(const Record *record, Style style)
{
    const Field *sole = schema_sole_field(record->schema);
    return sole ? field_to_json(record, sole, style) : add_fields(json_object(), record, style);
}

json_t *field_to_document(const Record *record, const Field *field)
{
    return field_to_json(record, field, (Style){0});
}

json_t *record_to_document(const Record *record)
{
    return add_fields(record->name ? json_pack("{ss}", "name", record->name) : json_object(),
                      record, (Style){0});
}

char *record_to_text(const Record *record)
{
    g_autoptr(json_t) document = record_to_document(record);
    return json_compact(document);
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

json_t *record_shown(const Record *record, FieldFlags required)
{
    return record_to_json(record, (Style){SHOWN | required});
}

/* Nearly every document fits at the first try, which spares a tick much allocation. */
static char *dump(const json_t *json, size_t flags)
{
    char usual[4096];
    flags |= JSON_ENCODE_ANY | JSON_REAL_PRECISION(15);
    const size_t size = json_dumpb(json, usual, sizeof usual, flags);
    if (size <= sizeof usual)
        return g_strndup(usual, size);
    char *text = g_malloc0(size + 1);
    json_dumpb(json, text, size, flags);
    return text;
}

char *json_compact(const json_t *json)
{
    return dump(json, JSON_COMPACT);
}

char *json_line(const json_t *json)
{
    g_autofree char *text = dump(json, 0);
    GString *safe = g_string_sized_new(strlen(text));
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        if (text_is_control(character))
            g_string_append_printf(safe, "\\u%04x", character);
        else
            g_string_append_unichar(safe, character);
    }
    return g_string_free(safe, FALSE);
}
