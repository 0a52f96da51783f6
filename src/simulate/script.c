#include "simulate/script.h"

#include "base/ids.h"
#include "view/drafts/act_line.h"

/* Both keep a line well within its limit. */
enum { MOST_ROLLED = 40, MOST_QUEUED = 200 };

static bool takes_faces(const Act *act, const GArray *faces)
{
    EACH_IN (const Whole, face, faces)
        if (*face < 1)
            return false;
    return (act->kind == ACT_USE || act->kind == ACT_POWER) && faces->len > 0 &&
           faces->len <= MOST_ROLLED;
}

void script_add(GPtrArray *script, const Table *table, const Act *act, const GArray *faces)
{
    Act written = *act;
    const bool typed = takes_faces(act, faces);
    written.faces = typed ? faces : NULL;
    for (guint first = 0; !typed && first < faces->len; first += MOST_QUEUED) {
        g_autoptr(GArray) some = ids_new();
        g_array_append_vals(some, &g_array_index(faces, Whole, first),
                            MIN(MOST_QUEUED, faces->len - first));
        g_ptr_array_add(script, act_line(table, &(Act){.kind = ACT_QUEUE, .faces = some}));
    }
    g_ptr_array_add(script, act_line(table, &written));
}
