#include "simulate/script.h"

#include "base/text.h"

/* Both keep a line well within its limit. */
enum { MOST_ROLLED = 40, MOST_QUEUED = 200 };

static bool can_be_typed(const GArray *faces)
{
    EACH_IN (const Whole, face, faces)
        if (*face < 1)
            return false;
    return faces->len > 0 && faces->len <= MOST_ROLLED;
}

static char *faces_text(const GArray *faces, guint first, guint most)
{
    GString *text = g_string_new("");
    for (guint i = first; i < MIN(faces->len, first + most); i++)
        text_append(text, ",", "%lld", g_array_index(faces, Whole, i));
    return g_string_free(text, FALSE);
}

void script_add(GPtrArray *script, const char *line, const GArray *faces, bool own_dice)
{
    if (own_dice && can_be_typed(faces)) {
        g_autofree char *rolled = faces_text(faces, 0, MOST_ROLLED);
        texts_add(script, "%s rolled %s", line, rolled);
        return;
    }
    for (guint first = 0; first < faces->len; first += MOST_QUEUED) {
        g_autofree char *queued = faces_text(faces, first, MOST_QUEUED);
        texts_add(script, "queue %s", queued);
    }
    texts_add(script, "%s", line);
}
