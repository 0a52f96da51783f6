#include "sheet/patch.h"

#include "sheet/document.h"

/* The writers are called only for what differs. */
static void write_record(GString *out, const Record *before, const Record *after);

static void write_value(GString *out, const Record *record, const Field *field)
{
    if (field_is_initial(record, field) && !schema_sole_field(record->schema))
        g_string_append(out, "null");
    else
        document_write_field(out, record, field);
}

static void write_items(GString *out, const GPtrArray *before, const GPtrArray *after)
{
    g_string_append_c(out, '{');
    EACH (const Record, item, before) {
        if (record_equal(item, after->pdata[item_at]))
            continue;
        document_write_key(out, item->name);
        write_record(out, item, after->pdata[item_at]);
    }
    g_string_append_c(out, '}');
}

static void write_field(GString *out, const Record *before, const Record *after, const Field *field)
{
    if (field->kind == FIELD_RECORD) {
        write_record(out, field_const_record(before, field), field_const_record(after, field));
    } else if (field->kind == FIELD_LIST &&
               list_same_names(field_list(before, field), field_list(after, field))) {
        write_items(out, field_list(before, field), field_list(after, field));
    } else {
        g_string_append_c(out, '[');
        write_value(out, before, field);
        g_string_append_c(out, ',');
        write_value(out, after, field);
        g_string_append_c(out, ']');
    }
}

static void write_object(GString *out, const Record *before, const Record *after)
{
    g_string_append_c(out, '{');
    EACH_FIELD (field, before->schema) {
        if (!(field->flags & STORED) || field_equal(before, after, field))
            continue;
        document_write_key(out, field->key);
        write_field(out, before, after, field);
    }
    if (g_strcmp0(before->name, after->name) != 0) {
        document_write_key(out, "name");
        g_string_append_c(out, '[');
        document_write_string(out, before->name);
        g_string_append_c(out, ',');
        document_write_string(out, after->name);
        g_string_append_c(out, ']');
    }
    g_string_append_c(out, '}');
}

static void write_record(GString *out, const Record *before, const Record *after)
{
    const Field *sole = schema_sole_field(before->schema);
    if (sole)
        write_field(out, before, after, sole);
    else
        write_object(out, before, after);
}

char *patch_replacing(const char *before, const char *after)
{
    return g_strdup_printf("[%s,%s]", before ? before : "null", after ? after : "null");
}

char *patch_between(const Record *before, const Record *after)
{
    if (!before || !after) {
        g_autofree char *text = record_to_text(before ? before : after);
        return patch_replacing(before ? text : NULL, before ? NULL : text);
    }
    if (record_equal(before, after))
        return NULL;
    GString *out = g_string_sized_new(USUAL_DOCUMENT_BYTES);
    write_object(out, before, after);
    return g_string_free(out, FALSE);
}

static json_t *pair(json_t *before, json_t *after)
{
    json_t *both = json_array();
    json_array_append_new(both, before ? before : json_null());
    json_array_append_new(both, after ? after : json_null());
    return both;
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
