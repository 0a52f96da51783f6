#include "store/patch.h"

#include "base/document.h"

enum { PATCH_PLACE = 2 };

json_t *patch_replacing(json_t *before, json_t *after)
{
    json_t *both = json_array();
    json_array_append_new(both, before ? before : json_null());
    json_array_append_new(both, after ? after : json_null());
    return both;
}

static json_t *placed(json_t *replacement, guint place)
{
    json_array_append_new(replacement, json_integer(place));
    return replacement;
}

/* These three are called only for what differs. */
static json_t *entry_patch(const Record *before, const Record *after);

static bool has_entry(const GPtrArray *list, const char *name)
{
    EACH (const Record, entry, list)
        if (entry && g_str_equal(entry->name, name))
            return true;
    return false;
}

/* NULL if entries have changed places. */
static json_t *list_patch(const GPtrArray *before, const GPtrArray *after)
{
    g_autoptr(json_t) patch = json_object();
    for (guint old = 0, new = 0; old < before->len || new < after->len;) {
        const Record *was = old < before->len ? before->pdata[old] : NULL;
        const Record *is = new < after->len ? after->pdata[new] : NULL;
        if (was && is && g_str_equal(was->name, is->name)) {
            if (!record_equal(was, is))
                json_object_set_new_nocheck(patch, is->name, entry_patch(was, is));
            old++;
            new ++;
        } else if (was && !has_entry(after, was->name)) {
            json_object_set_new_nocheck(
                patch, was->name, placed(patch_replacing(entry_to_document(was), NULL), old++));
        } else if (is && !has_entry(before, is->name)) {
            json_object_set_new_nocheck(
                patch, is->name, placed(patch_replacing(NULL, entry_to_document(is)), new ++));
        } else {
            return NULL;
        }
    }
    return g_steal_pointer(&patch);
}

static json_t *field_patch(const Record *before, const Record *after, const Field *field)
{
    if (field->kind == FIELD_RECORD)
        return entry_patch(field_const_record(before, field), field_const_record(after, field));
    json_t *patch = field->kind == FIELD_LIST
                        ? list_patch(field_list(before, field), field_list(after, field))
                        : NULL;
    return patch
               ? patch
               : patch_replacing(field_to_document(before, field), field_to_document(after, field));
}

static json_t *entry_patch(const Record *before, const Record *after)
{
    const Field *sole = schema_sole_field(before->schema);
    if (sole)
        return field_patch(before, after, sole);
    if (record_shorthand_text(before) || record_shorthand_text(after))
        return patch_replacing(entry_to_document(before), entry_to_document(after));
    json_t *patch = json_object();
    EACH_FIELD (field, before->schema)
        if (field->flags & STORED && !field_equal(before, after, field))
            json_object_set_new_nocheck(patch, field->key, field_patch(before, after, field));
    return patch;
}

json_t *patch_between(const Record *before, const Record *after)
{
    if (!before || !after)
        return patch_replacing(before ? record_to_document(before) : NULL,
                               after ? record_to_document(after) : NULL);
    if (record_equal(before, after))
        return NULL;
    json_t *patch = entry_patch(before, after);
    if (g_strcmp0(before->name, after->name) != 0)
        json_object_set_new(patch, "name",
                            patch_replacing(json_string(before->name), json_string(after->name)));
    return patch;
}

/* Entries that joined were added last. They are listed by rising place, and this puts them there.
 */
static json_t *put_in_place(json_t *list, json_t *patch)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (list, name, value)
        if (!json_array_get(json_object_get(patch, name), PATCH_PLACE))
            g_ptr_array_add(names, GSIZE_TO_POINTER(name));
    if (names->len == json_object_size(list))
        return list;
    json_object_foreach (patch, name, value) {
        const json_t *place = json_array_get(value, PATCH_PLACE);
        if (place && json_object_get(list, name))
            g_ptr_array_insert(names, (gint)CLAMP(json_integer_value(place), 0, names->len),
                               GSIZE_TO_POINTER(name));
    }
    json_t *ordered = json_object();
    EACH (const char, next, names)
        json_object_set_nocheck(ordered, next, json_object_get(list, next));
    json_decref(list);
    return ordered;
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
    return put_in_place(document, patch);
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
    json_t *both = patch_replacing(before, after);
    json_array_append(both, json_array_get(first_whole ? first : second, PATCH_PLACE));
    json_decref(first);
    return both;
}
