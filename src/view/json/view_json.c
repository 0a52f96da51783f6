#include "view/json/view_json.h"

static json_t *name_to_json(const View *view, Whole id)
{
    const Entry *who = view_entry(view, id);
    return who ? json_string(who->name) : json_null();
}

static bool is_blank(const Record *record)
{
    EACH_FIELD (field, record->schema) {
        const bool blank = field->kind == FIELD_RECORD ? is_blank(field_const_record(record, field))
                                                       : field_is_initial(record, field);
        if (!blank)
            return false;
    }
    return !record->name;
}

static json_t *array_to_json(const Record *record, const Field *field, const View *view)
{
    json_t *array = json_array();
    if (field->kind == FIELD_LIST) {
        EACH (const Record, item, field_list(record, field))
            json_array_append_new(array, view_record_to_json(item, view));
        return array;
    }
    const GArray *ids = field_numbers(record, field);
    for (guint i = 0; i < ids->len; i++)
        json_array_append_new(array, name_to_json(view, g_array_index(ids, Whole, i)));
    return array;
}

static json_t *part_to_json(const Record *record, const Field *field, const View *view)
{
    if (field->kind == FIELD_LIST || field->kind == FIELD_NUMBERS)
        return array_to_json(record, field, view);
    if (field->kind == FIELD_RECORD) {
        const Record *inner = field_const_record(record, field);
        return is_blank(inner) ? json_null() : view_record_to_json(inner, view);
    }
    if (field->flags & IDENTIFIES)
        return name_to_json(view, field_number(record, field));
    if (field->kind == FIELD_WHOLE && field_number(record, field) == FOREVER)
        return json_null();
    return field_to_json(record, field, SHOWN);
}

json_t *view_record_to_json(const Record *record, const View *view)
{
    json_t *object = json_object();
    json_object_set_new_nocheck(object, "name",
                                record->name ? json_string(record->name) : json_null());
    EACH_FIELD (field, record->schema)
        json_object_set_new_nocheck(object, field->key, part_to_json(record, field, view));
    return object;
}
