#include "store/backup.h"

#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

enum { RECENT_COPIES = 5, HEADER_BYTES = 100 };

static char *stem_of(const char *path)
{
    char *stem = g_path_get_basename(path);
    if (g_str_has_suffix(stem, ".tick"))
        *strrchr(stem, '.') = '\0';
    return stem;
}

static char *recent_folder(const char *path)
{
    g_autofree char *stem = stem_of(path);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, path, -1);
    g_autofree char *name = g_strdup_printf("%s-%.8s", stem, digest);
    return g_build_filename(g_get_user_state_dir(), "tabletick", "backups", name, NULL);
}

static int oldest_first(gconstpointer one, gconstpointer other)
{
    return strcmp(strrchr(*(const char *const *)one, '/'),
                  strrchr(*(const char *const *)other, '/'));
}

static void add_dated_copies(GPtrArray *copies, const char *path, const char *folder)
{
    g_autofree char *stem = stem_of(path);
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; files && (name = g_dir_read_name(files));)
        if (g_str_has_prefix(name, stem) &&
            g_regex_match_simple("^-\\d{4}-\\d\\d-\\d\\d-\\d{6}[b-z]?\\.tick$", name + strlen(stem),
                                 G_REGEX_RAW, 0))
            texts_add(copies, "%s/%s", folder, name);
    g_ptr_array_sort(copies, oldest_first);
}

/* Names sort by age: a later copy within the same second gets a letter, which sorts after the dot.
 */
static char *dated_path(const char *path, const char *folder)
{
    g_autofree char *stem = stem_of(path);
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *date = g_date_time_format(now, "%Y-%m-%d-%H%M%S");
    g_autofree char *start = g_strdup_printf("%s/%s-%s", folder, stem, date);
    g_autoptr(GPtrArray) copies = texts_new();
    add_dated_copies(copies, path, folder);
    const char *newest = copies->len > 0 ? copies->pdata[copies->len - 1] : "";
    if (!g_str_has_prefix(newest, start))
        return g_strconcat(start, ".tick", NULL);
    return g_strdup_printf("%s%c.tick", start, CLAMP(newest[strlen(start)] + 1, 'b', 'z'));
}

static bool copy_file(int table, const char *to, GError **error)
{
    GStatBuf file;
    g_autoptr(GMappedFile) bytes = g_mapped_file_new_from_fd(table, FALSE, error);
    if (g_lstat(to, &file) == 0)
        return fail(error, "%s is already there, and a backup replaces nothing", to);
    return bytes &&
           g_file_set_contents_full(
               to, g_mapped_file_get_contents(bytes), (gssize)g_mapped_file_get_length(bytes),
               G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0600, error);
}

char *backup_write(const char *path, int table, const char *to, GError **error)
{
    g_autofree char *beside = g_path_get_dirname(path);
    g_autofree char *copy = !to || g_file_test(to, G_FILE_TEST_IS_DIR)
                                ? dated_path(path, to ? to : beside)
                                : g_strdup(to);
    return copy_file(table, copy, error) ? g_steal_pointer(&copy) : NULL;
}

/* The header holds a counter that every commit raises. */
static bool is_up_to_date(const char *copy, int table)
{
    char headers[2][HEADER_BYTES];
    const int file = open(copy, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    const bool same = pread(file, headers[0], HEADER_BYTES, 0) == HEADER_BYTES &&
                      pread(table, headers[1], HEADER_BYTES, 0) == HEADER_BYTES &&
                      memcmp(headers[0], headers[1], HEADER_BYTES) == 0;
    close(file);
    return same;
}

char *backup_keep_recent(const char *path, int table, GError **error)
{
    g_autofree char *folder = recent_folder(path);
    g_autoptr(GPtrArray) copies = texts_new();
    add_dated_copies(copies, path, folder);
    if (copies->len > 0 && is_up_to_date(copies->pdata[copies->len - 1], table))
        return g_strdup(copies->pdata[copies->len - 1]);
    if (g_mkdir_with_parents(folder, 0700) != 0)
        return fail_null(error, "%s: %s", folder, g_strerror(errno));
    char *copy = backup_write(path, table, folder, error);
    for (guint i = 0; copy && i + RECENT_COPIES <= copies->len; i++)
        g_unlink(copies->pdata[i]);
    return copy;
}

char *backup_newest(const char *path)
{
    g_autofree char *recent = recent_folder(path);
    g_autofree char *beside = g_path_get_dirname(path);
    g_autoptr(GPtrArray) copies = texts_new();
    add_dated_copies(copies, path, recent);
    add_dated_copies(copies, path, beside);
    return copies->len > 0 ? g_strdup(copies->pdata[copies->len - 1]) : NULL;
}
