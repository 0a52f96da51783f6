/* Lists of named records. */
#include "base/record.h"

GPtrArray *list_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)record_free);
}

Record *list_find(const GPtrArray *list, const char *name)
{
    if (!name)
        return NULL;
    EACH (Record, item, list)
        if (name_equal(item->name, name))
            return item;
    return NULL;
}

Record *list_obtain(GPtrArray *list, const Schema *schema, const char *name)
{
    Record *item = list_find(list, name);
    if (!item) {
        item = record_new(schema, name);
        g_ptr_array_add(list, item);
    }
    return item;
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

void list_assign(GPtrArray *to, const GPtrArray *from)
{
    g_ptr_array_set_size(to, 0);
    EACH (const Record, item, from)
        g_ptr_array_add(to, record_copy(item));
}

Whole tally_value(const GPtrArray *tallies, const char *name)
{
    const Tally *tally = FIND(Tally, tallies, name);
    return tally ? tally->value : 0;
}
