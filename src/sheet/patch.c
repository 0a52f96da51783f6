#include "sheet/patch.h"

static json_t *record_patch(const Record *before, const Record *after);

static json_t *with_key(json_t *patch, const char *key, json_t *inner)
{
    if (!inner)
        return patch;
    patch = patch ? patch : json_object();
    json_object_set_new_nocheck(patch, key, inner);
    return patch;
}

static json_t *stored_value(const Record *record, const Field *field)
{
    const bool omitted = field_is_initial(record, field) && !schema_sole_field(record->schema);
    return omitted ? json_null() : field_to_document(record, field);
}

static json_t *pair(json_t *before, json_t *after)
{
    json_t *both = json_array();
    json_array_append_new(both, before ? before : json_null());
    json_array_append_new(both, after ? after : json_null());
    return both;
}

static json_t *field_patch(const Record *before, const Record *after, const Field *field)
{
    if (!(field->flags & STORED) || field_equal(before, after, field))
        return NULL;
    if (field->kind == FIELD_RECORD)
        return record_patch(field_const_record(before, field), field_const_record(after, field));
    if (field->kind != FIELD_LIST ||
        !list_same_names(field_list(before, field), field_list(after, field)))
        return pair(stored_value(before, field), stored_value(after, field));
    json_t *patch = NULL;
    EACH (const Record, item, field_list(before, field))
        patch = with_key(patch, item->name,
                         record_patch(item, field_list(after, field)->pdata[item_at]));
    return patch;
}

static json_t *record_patch(const Record *before, const Record *after)
{
    const Field *sole = schema_sole_field(before->schema);
    if (sole)
        return field_patch(before, after, sole);
    json_t *patch = NULL;
    EACH_FIELD (field, before->schema)
        patch = with_key(patch, field->key, field_patch(before, after, field));
    return patch;
}

json_t *patch_between(const Record *before, const Record *after)
{
    if (!before || !after)
        return pair(before ? record_to_document(before) : NULL,
                    after ? record_to_document(after) : NULL);
    json_t *patch = record_patch(before, after);
    if (g_strcmp0(before->name, after->name) != 0)
        patch = with_key(patch, "name", pair(json_string(before->name), json_string(after->name)));
    return patch;
}

json_t *patch_apply(json_t *document, json_t *patch, PatchDirection direction)
{
    if (json_is_array(patch)) {
        json_t *value = json_array_get(patch, direction);
        json_decref(document);
        return json_is_null(value) ? NULL : json_incref(value);
    }
    document = document ? document : json_object();
    const char *key = NULL;
    json_t *inner = NULL;
    json_object_foreach (patch, key, inner) {
        json_t *value = patch_apply(json_incref(json_object_get(document, key)), inner, direction);
        if (value)
            json_object_set_new_nocheck(document, key, value);
        else
            json_object_del(document, key);
    }
    return document;
}

static json_t *side_of(const json_t *replacement, PatchDirection direction)
{
    const json_t *value = json_array_get(replacement, direction);
    return json_is_null(value) ? NULL : json_deep_copy(value);
}

json_t *patch_compose(json_t *first, json_t *second)
{
    if (!first)
        return json_incref(second);
    if (json_is_object(first) && json_is_object(second)) {
        const char *key = NULL;
        json_t *inner = NULL;
        json_object_foreach (second, key, inner)
            json_object_set_new_nocheck(
                first, key, patch_compose(json_incref(json_object_get(first, key)), inner));
        return first;
    }
    /* One of them holds the whole value as it stood between the two. */
    const bool first_whole = json_is_array(first);
    json_t *before =
        patch_apply(first_whole ? NULL : side_of(second, PATCH_UNDO), first, PATCH_UNDO);
    json_t *after =
        patch_apply(first_whole ? side_of(first, PATCH_REDO) : NULL, second, PATCH_REDO);
    json_decref(first);
    return pair(before, after);
}
