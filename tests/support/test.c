#include "tests/support/test.h"

const char *keep(char *text)
{
    static GPtrArray *kept;
    if (!kept)
        kept = texts_new();
    g_ptr_array_add(kept, text);
    return text;
}

const char *format(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    char *text = g_strdup_vprintf(pattern, arguments);
    va_end(arguments);
    return keep(text);
}

const char *repeated(const char *text, int times)
{
    GString *all = g_string_new("");
    while (times-- > 0)
        g_string_append(all, text);
    return keep(g_string_free(all, FALSE));
}

void write_file(const char *path, const char *text)
{
    ck_assert(g_file_set_contents(path, text, -1, NULL));
}

const char *read_file(const char *path)
{
    char *text = NULL;
    ck_assert_msg(g_file_get_contents(path, &text, NULL, NULL), "%s can't be read", path);
    return keep(text);
}

const char *file_digest(const char *path)
{
    g_autofree char *bytes = NULL;
    gsize size = 0;
    ck_assert(g_file_get_contents(path, &bytes, &size, NULL));
    return keep(g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)bytes, size));
}

void assert_same(const char *file, int line, const char *one, const char *other, const char *when)
{
    size_t same = 0;
    while (one[same] && one[same] == other[same])
        same++;
    const size_t from = same - MIN(same, 150);
    ck_assert_msg(one[same] == other[same], "%s:%d: %s:\n%.300s\n---\n%.300s", file, line, when,
                  one + from, other + from);
}

void assert_holds(const char *file, int line, const char *text, const char *part, bool wanted)
{
    ck_assert_msg(text && (strstr(text, part) != NULL) == wanted,
                  "%s:%d: \"%s\" should%s be in:\n%.4000s", file, line, part, wanted ? "" : "n't",
                  text);
}
