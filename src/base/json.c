#include "base/json.h"

#include <string.h>

static json_t *record_to_json(const Record *record, FieldFlags required);

json_t *texts_to_json(const GPtrArray *texts)
{
    json_t *array = json_array();
    EACH (const char, text, texts)
        json_array_append_new(array, json_string(text));
    return array;
}

json_t *numbers_to_json(const GArray *numbers)
{
    json_t *array = json_array();
    for (guint i = 0; i < numbers->len; i++)
        json_array_append_new(array, json_integer(g_array_index(numbers, Whole, i)));
    return array;
}

static json_t *number_to_json(const Field *field, Whole value)
{
    if (field->kind == FIELD_BOOL)
        return json_boolean(value);
    if (field->kind == FIELD_CHOICE)
        return json_string_nocheck(field->choices[value]);
    if (value == UNSET)
        return json_null();
    if (field->kind == FIELD_WHOLE)
        return json_integer(value);
    return value % POINT == 0 ? json_integer(value / POINT) : json_real(amount_points(value));
}

json_t *field_to_json(const Record *record, const Field *field, FieldFlags required)
{
    json_t *json = NULL;
    switch (field->kind) {
    case FIELD_TEXT:
        return field_text(record, field) ? json_string(field_text(record, field)) : json_null();
    case FIELD_TEXTS:
        return texts_to_json(field_list(record, field));
    case FIELD_NUMBERS:
        return numbers_to_json(field_numbers(record, field));
    case FIELD_RECORD:
        return record_to_json(field_const_record(record, field), required);
    case FIELD_LIST:
        json = json_object();
        EACH (const Record, item, field_list(record, field))
            json_object_set_new_nocheck(json, item->name, record_to_json(item, required));
        return json;
    default:
        return number_to_json(field, field_number(record, field));
    }
}

static json_t *record_to_json(const Record *record, FieldFlags required)
{
    const Field *sole = schema_sole_field(record->schema);
    sole = sole ? sole : record_shorthand_text(record);
    if (sole)
        return field_to_json(record, sole, required);
    json_t *object = json_object();
    EACH_FIELD (field, record->schema)
        if ((field->flags & required) == required)
            json_object_set_new_nocheck(object, field->key, field_to_json(record, field, required));
    return object;
}

json_t *record_shown(const Record *record, FieldFlags required)
{
    return record_to_json(record, SHOWN | required);
}

static char *dump(const json_t *json, size_t flags)
{
    char *text = json_dumps(json, flags | JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    return text ? text : g_strdup("");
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
