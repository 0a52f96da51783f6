#include "base/record.h"

#include <string.h>

/* Gives the field its empty array, if it is of a kind that has one. */
static void field_open(Record *record, const Field *field)
{
    if (field->kind == FIELD_LIST)
        G_STRUCT_MEMBER(GPtrArray *, record, field->offset) = list_new();
    else if (field->kind == FIELD_TEXTS)
        G_STRUCT_MEMBER(GPtrArray *, record, field->offset) = texts_new();
    else if (field->kind == FIELD_NUMBERS)
        G_STRUCT_MEMBER(GArray *, record, field->offset) = g_array_new(FALSE, FALSE, sizeof(Whole));
}

/* Fills zeroed memory from `model`, or with the initial values if that is NULL. */
static void record_init(Record *record, const Schema *schema, const Record *model)
{
    record->schema = schema;
    EACH_FIELD (field, schema) {
        field_open(record, field);
        if (field->kind == FIELD_RECORD)
            record_init(field_record(record, field), field->schema,
                        model ? field_const_record(model, field) : NULL);
        else if (model)
            field_copy(record, model, field);
        else if (field->initial || field->initial_text)
            field_reset(record, field);
    }
}

static void record_clear(Record *record)
{
    EACH_FIELD (field, record->schema) {
        if (field->kind == FIELD_LIST || field->kind == FIELD_TEXTS)
            g_ptr_array_unref(field_list(record, field));
        else if (field->kind == FIELD_NUMBERS)
            g_array_unref(field_numbers(record, field));
        else if (field->kind == FIELD_RECORD)
            record_clear(field_record(record, field));
        else if (field->kind == FIELD_TEXT)
            field_set_text(record, field, NULL);
    }
    g_free(record->name);
}

static Record *record_make(const Schema *schema, const char *name, const Record *model)
{
    Record *record = g_malloc0(schema->size);
    record_init(record, schema, model);
    record->name = g_strdup(name);
    return record;
}

Record *record_new(const Schema *schema, const char *name)
{
    return record_make(schema, name, NULL);
}

Record *record_copy(const Record *record)
{
    return record_make(record->schema, record->name, record);
}

void record_free(Record *record)
{
    if (!record)
        return;
    record_clear(record);
    g_free(record);
}

bool record_equal(const Record *one, const Record *other)
{
    EACH_FIELD (field, one->schema)
        if (field->flags & STORED && !field_equal(one, other, field))
            return false;
    return g_strcmp0(one->name, other->name) == 0;
}

void record_reset(Record *record)
{
    EACH_FIELD (field, record->schema)
        field_reset(record, field);
}

void record_keep_only(Record *record, FieldFlags flags)
{
    EACH_FIELD (field, record->schema) {
        if (!(field->flags & flags))
            field_reset(record, field);
        else if (field->kind == FIELD_RECORD)
            record_keep_only(field_record(record, field), flags);
        else if (field->kind == FIELD_LIST)
            EACH (Record, item, field_list(record, field))
                record_keep_only(item, flags);
    }
}

/* The sheet's items come in the sheet's order, and then those that play added. */
static void list_merge(GPtrArray *list, const GPtrArray *old, const GPtrArray *new)
{
    g_autoptr(GPtrArray) merged = list_new();
    EACH (const Record, wanted, new) {
        const Record *held = list_find(list, wanted->name);
        const Record *before = list_find(old, wanted->name);
        if (!held && before && record_equal(before, wanted))
            continue;
        Record *item = record_copy(held ? held : wanted);
        if (held)
            record_merge(item, before ? before : held, wanted);
        text_set(&item->name, wanted->name);
        g_ptr_array_add(merged, item);
    }
    EACH (const Record, held, list)
        if (!list_find(new, held->name) && !list_find(old, held->name))
            g_ptr_array_add(merged, record_copy(held));
    list_assign(list, merged);
}

void record_merge(Record *record, const Record *old, const Record *new)
{
    EACH_FIELD (field, record->schema) {
        if (!(field->flags & SHEET) || field_equal(old, new, field))
            continue;
        if (field->kind == FIELD_LIST)
            list_merge(field_list(record, field), field_list(old, field), field_list(new, field));
        else
            field_copy(record, new, field);
    }
}

void record_add_bulk(const Record *record, Bulk *bulk)
{
    bulk->text += record->name ? (Whole)strlen(record->name) : 0;
    EACH_FIELD (field, record->schema) {
        if (field->kind == FIELD_TEXT && field_text(record, field)) {
            bulk->text += (Whole)strlen(field_text(record, field));
        } else if (field->kind == FIELD_RECORD) {
            record_add_bulk(field_const_record(record, field), bulk);
        } else if (field->kind == FIELD_NUMBERS) {
            bulk->text += (Whole)(field_numbers(record, field)->len * sizeof(Whole));
        } else if (field->kind == FIELD_TEXTS) {
            bulk->entries += field_list(record, field)->len;
            EACH (const char, text, field_list(record, field))
                bulk->text += (Whole)strlen(text);
        } else if (field->kind == FIELD_LIST) {
            bulk->entries += field_list(record, field)->len;
            EACH (const Record, item, field_list(record, field))
                record_add_bulk(item, bulk);
        }
    }
}

static bool key_equal(const char *key, const char *typed)
{
    for (;; key++, typed++) {
        key += strspn(key, "_");
        typed += strspn(typed, "_- ");
        if (*key != g_ascii_tolower(*typed))
            return false;
        if (!*key)
            return true;
    }
}

const Field *schema_field(const Schema *schema, const char *key, FieldFlags flags)
{
    EACH_FIELD (field, schema)
        if (field->flags & flags && field->key[0] == g_ascii_tolower(key[0]) &&
            key_equal(field->key, key))
            return field;
    return NULL;
}

const Field *schema_sole_field(const Schema *schema)
{
    return schema->fields[1].key ? NULL : &schema->fields[0];
}
