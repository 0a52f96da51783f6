#include "base/ids.h"

GArray *ids_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(Whole));
}

void ids_add(GArray *ids, Whole id)
{
    if (!ids_hold(ids, id))
        g_array_append_val(ids, id);
}

bool ids_remove(GArray *ids, Whole id)
{
    const guint place = ids_place(ids, id);
    return place < ids->len && g_array_remove_index(ids, place);
}
