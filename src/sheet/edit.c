#include "sheet/edit.h"

#include "base/limits.h"
#include "sheet/reader.h"

#include <string.h>

static bool step_into_list(PathEnd *place, const char *name, bool create, GError **error)
{
    GPtrArray *list = field_list(place->record, place->field);
    const Schema *schema = place->field->schema;
    if (!list_find(list, name)) {
        g_autoptr(GPtrArray) names = list_names(list);
        g_autofree char *hint = names_hint(names, name);
        if (!create)
            return fail(error, "There is no %s called \"%s\"%s", schema->noun, name, hint);
        if (list->len >= LIMIT_LIST)
            return fail(error, "The limit is %s entries in one list", whole_text(LIMIT_LIST).text);
        if (!name_check(name, error))
            return false;
    }
    *place = (PathEnd){.record = list_obtain(list, schema, name), .list = list};
    return true;
}

/* Moves on to where the next step is looked up: a record's keys, or a list's names. */
static void open_place(PathEnd *place)
{
    if (place->field && place->field->kind == FIELD_RECORD)
        *place = (PathEnd){.record = field_record(place->record, place->field)};
    if (!place->field)
        place->field = schema_sole_field(place->record->schema);
}

static bool walk(PathEnd *place, const GPtrArray *path, guint first, bool create, GError **error)
{
    if (create)
        record_unshare(place->record);
    for (guint i = first; i < path->len; i++) {
        const char *step = path->pdata[i];
        open_place(place);
        if (place->field && place->field->kind != FIELD_LIST)
            return fail(error, "%s is a single value, with no %s in it",
                        (const char *)path->pdata[i - 1], step);
        if (place->field) {
            if (!step_into_list(place, step, create, error))
                return false;
            continue;
        }
        place->field = schema_field(place->record->schema, step, WRITTEN);
        if (!place->field) {
            g_autofree char *message = unknown_key_message(place->record->schema, step);
            return fail(error, "%s", message);
        }
    }
    return true;
}

PathEnd edit_look_into(Record *root, const GPtrArray *path)
{
    PathEnd place = {.record = root};
    if (!root || !walk(&place, path, 0, false, NULL))
        return (PathEnd){0};
    open_place(&place);
    return place;
}

bool edit_set(Record *root, const GPtrArray *path, guint first, const char *value, GError **error)
{
    PathEnd place = {.record = root};
    if (!walk(&place, path, first, true, error))
        return false;
    g_autoptr(GPtrArray) faults = faults_new();
    g_autoptr(Tree) tree = tree_parse(value, strlen(value), faults);
    Reader reader = {.faults = faults, .replacing = first < path->len};
    if (tree && place.field)
        read_field(&reader, tree->root, place.record, place.field);
    else if (tree)
        read_record(&reader, tree->root, place.record);
    EACH (const SheetFault, fault, faults)
        return fail(error, "%s", fault->message);
    return true;
}

bool edit_unset(Record *root, const GPtrArray *path, guint first, GError **error)
{
    record_unshare(root);
    PathEnd place = {.record = root};
    if (!walk(&place, path, first, false, error))
        return false;
    if (place.field && place.field->dice_key)
        field_reset(place.record,
                    schema_field(place.record->schema, place.field->dice_key, STORED));
    if (place.field)
        field_reset(place.record, place.field);
    else if (place.list)
        g_ptr_array_remove(place.list, place.record);
    return true;
}

GPtrArray *edit_next_steps(Record *root, const GPtrArray *path, guint first)
{
    PathEnd place = {.record = root};
    if (!walk(&place, path, first, true, NULL))
        return texts_new();
    open_place(&place);
    if (!place.field)
        return schema_keys(place.record->schema, WRITTEN);
    return place.field->kind == FIELD_LIST ? list_names(field_list(place.record, place.field))
                                           : texts_new();
}
