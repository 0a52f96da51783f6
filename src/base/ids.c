#include "base/ids.h"

GArray *ids_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(Whole));
}

guint ids_place(const GArray *ids, Whole id)
{
    guint place = 0;
    while (place < ids->len && g_array_index(ids, Whole, place) != id)
        place++;
    return place;
}

bool ids_hold(const GArray *ids, Whole id)
{
    return ids_place(ids, id) < ids->len;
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
