#include "sheet/import/unique_names.h"

#include "base/limits.h"
#include "base/name.h"

char *name_unused(const char *wanted, GHashTable *taken)
{
    enum { ROOM_FOR_A_NUMBER = sizeof " (2147483647)" };
    g_autofree char *unquoted = g_strdelimit(g_strdup(wanted), "\"", '\'');
    const glong length = g_utf8_strlen(unquoted, -1);
    g_autofree char *cut =
        g_strchomp(g_utf8_substring(unquoted, 0, MIN(length, LIMIT_NAME - ROOM_FOR_A_NUMBER)));
    const char *stem = name_check(cut, NULL) ? cut : "Unnamed";
    const char *name = name_check(unquoted, NULL) ? unquoted : stem;
    g_autofree char *key = name_key(name);
    const int earlier = GPOINTER_TO_INT(g_hash_table_lookup(taken, key));
    g_hash_table_insert(taken, g_steal_pointer(&key), GINT_TO_POINTER(earlier + 1));
    g_autofree char *numbered = earlier ? g_strdup_printf("%s (%d)", stem, earlier + 1) : NULL;
    return numbered ? name_unused(numbered, taken) : g_strdup(name);
}
