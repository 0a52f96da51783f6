/* Putting a copy back as it was, which is far cheaper than making another. */
#include "base/record.h"

#include <string.h>

void list_restore(GPtrArray *list, const GPtrArray *original)
{
    guint kept = 0;
    for (; kept < MIN(list->len, original->len); kept++) {
        Record *item = list->pdata[kept];
        const Record *was = original->pdata[kept];
        if (item->symbol != was->symbol)
            break;
        record_restore(item, was);
    }
    if (kept < list->len)
        g_ptr_array_set_size(list, (int)kept);
    for (; kept < original->len; kept++)
        g_ptr_array_add(list, record_copy(original->pdata[kept]));
}

static void field_restore(Record *record, const Record *original, const Field *field)
{
    if (field->kind == FIELD_LIST)
        list_restore(field_list(record, field), field_list(original, field));
    else if (field->kind == FIELD_RECORD)
        record_restore(field_record(record, field), field_const_record(original, field));
    else if (field->kind <= FIELD_CHOICE)
        field_set_number(record, field, field_number(original, field));
    else if (!field_equal(record, original, field))
        field_copy(record, original, field);
}

void record_restore(Record *record, const Record *original)
{
    EACH_FIELD (field, record->schema)
        if (!(field->flags & FIXED) && !field->shared)
            field_restore(record, original, field);
}
