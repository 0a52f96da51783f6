#include "store/patch.h"

#include "base/document.h"

enum { PATCH_PLACE = 2 };

static json_t *patch_replacing(json_t *before, json_t *after)
{
    json_t *both = json_array();
    json_array_append_new(both, before ? before : json_null());
    json_array_append_new(both, after ? after : json_null());
    return both;
}

/* These write the patch of what is known to differ. */
static void write_entry(GString *text, const Record *before, const Record *after);

static bool has_entry(const GPtrArray *list, const char *name)
{
    EACH (const Record, entry, list)
        if (entry && g_str_equal(entry->name, name))
            return true;
    return false;
}

static void write_whole_entries(GString *text, const Record *before, const Record *after,
                                Whole place)
{
    g_string_append_c(text, '[');
    document_write_entry(text, before);
    g_string_append_c(text, ',');
    document_write_entry(text, after);
    if (place != UNSET)
        document_write_number(g_string_append_c(text, ','), place);
    g_string_append_c(text, ']');
}

/* Writes nothing, and returns false, if entries have changed places. */
static bool write_list(GString *text, const GPtrArray *before, const GPtrArray *after)
{
    const gsize start = text->len;
    g_string_append_c(text, '{');
    for (guint old = 0, now = 0; old < before->len || now < after->len;) {
        const Record *was = old < before->len ? before->pdata[old] : NULL;
        const Record *is = now < after->len ? after->pdata[now] : NULL;
        if (was && is && g_str_equal(was->name, is->name)) {
            if (!record_equal(was, is)) {
                document_write_key(text, is->name);
                write_entry(text, was, is);
            }
            old++;
            now++;
        } else if (was && !has_entry(after, was->name)) {
            document_write_key(text, was->name);
            write_whole_entries(text, was, NULL, old++);
        } else if (is && !has_entry(before, is->name)) {
            document_write_key(text, is->name);
            write_whole_entries(text, NULL, is, now++);
        } else {
            g_string_truncate(text, start);
            return false;
        }
    }
    g_string_append_c(text, '}');
    return true;
}

static void write_field(GString *text, const Record *before, const Record *after,
                        const Field *field)
{
    if (field->kind == FIELD_RECORD) {
        write_entry(text, field_const_record(before, field), field_const_record(after, field));
    } else if (field->kind != FIELD_LIST ||
               !write_list(text, field_list(before, field), field_list(after, field))) {
        document_write_field(g_string_append_c(text, '['), before, field);
        document_write_field(g_string_append_c(text, ','), after, field);
        g_string_append_c(text, ']');
    }
}

static void write_own_fields(GString *text, const Record *before, const Record *after)
{
    EACH_FIELD (field, before->schema) {
        if (!(field->flags & STORED) || field->shared || field_equal(before, after, field))
            continue;
        document_write_key(text, field->key);
        write_field(text, before, after, field);
    }
}

static void write_entry(GString *text, const Record *before, const Record *after)
{
    const Field *sole = schema_sole_field(before->schema);
    if (sole) {
        write_field(text, before, after, sole);
    } else if (record_shorthand_text(before) || record_shorthand_text(after)) {
        write_whole_entries(text, before, after, UNSET);
    } else {
        write_own_fields(g_string_append_c(text, '{'), before, after);
        g_string_append_c(text, '}');
    }
}

char *patch_between_texts(const char *before, const char *after)
{
    return g_strconcat("[", before ? before : "null", ",", after ? after : "null", "]", NULL);
}

char *patch_between(const Record *before, const Record *after)
{
    if (before == after)
        return NULL;
    if (!before || !after) {
        g_autofree char *whole = record_to_own_text(before ? before : after);
        return patch_between_texts(before ? whole : NULL, after ? whole : NULL);
    }
    GString *text = g_string_append_c(g_string_sized_new(200), '{');
    write_own_fields(text, before, after);
    if (g_strcmp0(before->name, after->name) != 0) {
        document_write_key(text, "name");
        document_write_string(g_string_append_c(text, '['), before->name);
        document_write_string(g_string_append_c(text, ','), after->name);
        g_string_append_c(text, ']');
    }
    const bool differs = text->len > 1;
    return g_string_free(g_string_append_c(text, '}'), !differs);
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
