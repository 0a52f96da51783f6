/* Lists of named records. */
#include "base/record.h"

Record *list_find(const GPtrArray *list, const char *name)
{
    return name && list->len > 0 ? list_find_symbol(list, name_symbol(name)) : NULL;
}

Record *list_append(GPtrArray *list, const Schema *schema, const char *name)
{
    Record *item = record_new(schema, name);
    g_ptr_array_add(list, item);
    return item;
}

Record *list_obtain(GPtrArray *list, const Schema *schema, const char *name)
{
    Record *item = list_find(list, name);
    return item ? item : list_append(list, schema, name);
}

bool list_remove(GPtrArray *list, const char *name)
{
    Record *item = list_find(list, name);
    return item && g_ptr_array_remove(list, item);
}

GPtrArray *list_names(const GPtrArray *list)
{
    GPtrArray *names = texts_new();
    EACH (const Record, item, list)
        g_ptr_array_add(names, g_strdup(item->name));
    return names;
}

Whole tally_value(const GPtrArray *tallies, const char *name)
{
    const Tally *tally = FIND(Tally, tallies, name);
    return tally ? tally->value : 0;
}
