#include "base/merge.h"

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
        record_rename(item, wanted->name);
        g_ptr_array_add(merged, item);
    }
    EACH (const Record, held, list)
        if (!list_find(new, held->name) && !list_find(old, held->name))
            g_ptr_array_add(merged, record_copy(held));
    list_assign(list, merged);
}

void record_merge(Record *record, const Record *old, const Record *new)
{
    record_unshare(record);
    EACH_FIELD (field, record->schema) {
        if (!(field->flags & SHEET) || field_equal(old, new, field))
            continue;
        if (field->kind == FIELD_LIST)
            list_merge(field_list(record, field), field_list(old, field), field_list(new, field));
        else
            field_copy(record, new, field);
    }
}
