#include "host/web/files.h"

#include "base/fault.h"
#include "base/platform/platform.h"

static const char *type_of(const char *name)
{
    static const char *const TYPES[][2] = {{".html", "text/html; charset=utf-8"},
                                           {".css", "text/css; charset=utf-8"},
                                           {".js", "text/javascript; charset=utf-8"},
                                           {".svg", "image/svg+xml"}};
    for (size_t i = 0; i < G_N_ELEMENTS(TYPES); i++)
        if (g_str_has_suffix(name, TYPES[i][0]))
            return TYPES[i][1];
    return NULL;
}

static void file_free(Response *file)
{
    g_bytes_unref(file->body);
    g_free(file);
}

GHashTable *page_files_read(GError **error)
{
    g_autofree char *path = platform_data_path("web");
    g_autoptr(GDir) folder = path ? g_dir_open(path, 0, NULL) : NULL;
    if (!folder)
        return fail_null(error, "The web page is missing from this installation");
    g_autoptr(GHashTable) files =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)file_free);
    for (const char *name = NULL; (name = g_dir_read_name(folder));) {
        g_autofree char *file = g_build_filename(path, name, NULL);
        char *text = NULL;
        gsize size = 0;
        if (!type_of(name))
            continue;
        if (!g_file_get_contents(file, &text, &size, error))
            return NULL;
        const Response response = {MHD_HTTP_OK, type_of(name), g_bytes_new_take(text, size)};
        g_hash_table_insert(files, g_strconcat("/", name, NULL),
                            g_memdup2(&response, sizeof response));
    }
    return g_steal_pointer(&files);
}

Response page_file(GHashTable *files, const char *url)
{
    const Response *file = g_hash_table_lookup(files, g_str_equal(url, "/") ? "/index.html" : url);
    return file ? (Response){file->status, file->type, g_bytes_ref(file->body)}
                : response_refusal(MHD_HTTP_NOT_FOUND, "There is no such page");
}
