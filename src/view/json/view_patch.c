#include "view/json/view_patch.h"

#include "base/text.h"

static Seen within(Seen seen, const Record *record)
{
    return (Seen){record, seen.view};
}

/* Takes over both. Either may be NULL. */
static json_t *with_key(json_t *patch, const char *key, json_t *change)
{
    if (!change)
        return patch;
    patch = patch ? patch : json_object();
    json_object_set_new_nocheck(patch, key, change);
    return patch;
}

static json_t *replacement(json_t *value)
{
    return json_pack("[o]", value);
}

/* A log loses lines at its start, and shares the rest with the View before. */
static guint entries_skipped(const GPtrArray *before, const GPtrArray *after)
{
    guint skip = 0;
    return after->len > 0 && g_ptr_array_find(GSIZE_TO_POINTER(before), after->pdata[0], &skip)
               ? skip
               : 0;
}

static json_t *list_patch(Seen before, Seen after, const Field *field)
{
    const GPtrArray *old = field_list(before.record, field);
    const GPtrArray *new = field_list(after.record, field);
    const guint skip = entries_skipped(old, new);
    json_t *patch = with_key(NULL, "skip", skip ? json_integer(skip) : NULL);
    patch = with_key(patch, "length", old->len - skip != new->len ? json_integer(new->len) : NULL);
    EACH (const Record, item, new) {
        const Record *was = skip + item_at < old->len ? old->pdata[skip + item_at] : NULL;
        json_t *change = view_patch(within(before, was), within(after, item));
        patch = change ? with_key(patch, digits_text(item_at).text, change) : patch;
    }
    return patch;
}

static Seen inner(Seen seen, const Field *field)
{
    const Record *record = field_const_record(seen.record, field);
    return within(seen, view_record_is_blank(record) ? NULL : record);
}

static json_t *field_patch(Seen before, Seen after, const Field *field)
{
    if (field->kind == FIELD_LIST)
        return list_patch(before, after, field);
    if (field->kind == FIELD_RECORD)
        return view_patch(inner(before, field), inner(after, field));
    /* The same id may have another name by now, and another id the same name. */
    if (!(field->flags & IDENTIFIES) && field_equal(before.record, after.record, field))
        return NULL;
    g_autoptr(json_t) old = view_field_to_stream(before.record, field, before.view);
    g_autoptr(json_t) new = view_field_to_stream(after.record, field, after.view);
    return json_equal(old, new) ? NULL : replacement(g_steal_pointer(&new));
}

json_t *view_patch(Seen before, Seen after)
{
    if (before.record == after.record)
        return NULL;
    if (!before.record || !after.record)
        return replacement(after.record ? view_record_to_stream(after.record, after.view)
                                        : json_null());
    json_t *patch = NULL;
    const char *name = after.record->name;
    if (g_strcmp0(before.record->name, name) != 0)
        patch = with_key(patch, "name", replacement(name ? json_string(name) : json_null()));
    EACH_FIELD (field, after.record->schema)
        if (field->flags & (SHOWN | PASSING))
            patch = with_key(patch, field->key, field_patch(before, after, field));
    return patch;
}
