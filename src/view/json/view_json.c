#include "view/json/view_json.h"

#include "base/text.h"

static json_t *record_to_json(const Record *record, const View *view, FieldFlags flags);

static json_t *name_to_json(const View *view, Whole id)
{
    const Entry *who = view_entry(view, id);
    return who ? json_string(who->name) : json_null();
}

bool view_record_is_blank(const Record *record)
{
    if (record->name)
        return false;
    EACH_FIELD (field, record->schema) {
        const bool blank = field->kind == FIELD_RECORD
                               ? view_record_is_blank(field_const_record(record, field))
                               : field_is_initial(record, field);
        if (!blank)
            return false;
    }
    return true;
}

static json_t *array_to_json(const Record *record, const Field *field, const View *view,
                             FieldFlags flags)
{
    json_t *array = json_array();
    if (field->kind == FIELD_LIST) {
        EACH (const Record, item, field_list(record, field))
            json_array_append_new(array, record_to_json(item, view, flags));
        return array;
    }
    EACH_IN (const Whole, number, field_numbers(record, field))
        json_array_append_new(array, field->flags & IDENTIFIES ? name_to_json(view, *number)
                                                               : json_integer(*number));
    return array;
}

static json_t *part_to_json(const Record *record, const Field *field, const View *view,
                            FieldFlags flags)
{
    if (field->kind == FIELD_LIST || field->kind == FIELD_NUMBERS)
        return array_to_json(record, field, view, flags);
    if (field->kind == FIELD_RECORD) {
        const Record *inner = field_const_record(record, field);
        return view_record_is_blank(inner) ? json_null() : record_to_json(inner, view, flags);
    }
    if (field->flags & IDENTIFIES)
        return name_to_json(view, field_number(record, field));
    if (field->kind == FIELD_WHOLE && field_number(record, field) == FOREVER)
        return json_null();
    return field_to_json(record, field, SHOWN);
}

/* It has the fields with any of `flags`. */
static json_t *record_to_json(const Record *record, const View *view, FieldFlags flags)
{
    json_t *object = json_object();
    json_object_set_new_nocheck(object, "name",
                                record->name ? json_string(record->name) : json_null());
    EACH_FIELD (field, record->schema)
        if (field->flags & flags)
            json_object_set_new_nocheck(object, field->key,
                                        part_to_json(record, field, view, flags));
    return object;
}

json_t *view_record_to_json(const Record *record, const View *view)
{
    return record_to_json(record, view, SHOWN);
}

json_t *view_record_to_stream(const Record *record, const View *view)
{
    return record_to_json(record, view, SHOWN | PASSING);
}

json_t *view_field_to_stream(const Record *record, const Field *field, const View *view)
{
    return part_to_json(record, field, view, SHOWN | PASSING);
}
