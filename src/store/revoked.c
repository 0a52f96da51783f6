#include "store/revoked.h"

#include "base/fault.h"
#include "base/platform/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

static char *list_path(void)
{
    return g_build_filename(g_get_user_state_dir(), "tabletick", "revoked", NULL);
}

static char *line_for(const char *code)
{
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, code, -1);
    return g_strconcat(digest, "\n", NULL);
}

bool revoked_add(const char *code, GError **error)
{
    g_autofree char *path = list_path();
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *line = line_for(code);
    g_mkdir_with_parents(folder, 0700);
    const int file = open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0600);
    const bool added = file >= 0 && write(file, line, strlen(line)) == (ssize_t)strlen(line) &&
                       platform_sync(file);
    const int problem = errno;
    if (file >= 0)
        close(file);
    return added || fail(error, "%s: %s", path, g_strerror(problem));
}

char *revoked_read(void)
{
    g_autofree char *path = list_path();
    char *list = NULL;
    return g_file_get_contents(path, &list, NULL, NULL) ? list : g_strdup("");
}

bool revoked_holds(const char *list, const char *code)
{
    g_autofree char *line = *list ? line_for(code) : NULL;
    return line && strstr(list, line);
}
