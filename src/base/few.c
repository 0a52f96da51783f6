#include "base/few.h"

#include <stdbool.h>
#include <string.h>

gpointer few_make_room(gpointer items, guint count, size_t size)
{
    const bool full = count >= FEW && (count & (count - 1)) == 0;
    if (!full)
        return items;
    return count == FEW ? memcpy(g_malloc_n(2UL * count, size), items, count * size)
                        : g_realloc_n(items, 2UL * count, size);
}
