#include "tests/support/shell.h"

#include <sys/wait.h>

Ran shell(const char *command)
{
    g_auto(GStrv) arguments = g_strdupv((char *[]){"/bin/sh", "-c", (char *)command, NULL});
    char *out = NULL;
    char *err = NULL;
    int status = 0;
    ck_assert(g_spawn_sync(NULL, arguments, NULL, G_SPAWN_DEFAULT, NULL, NULL, &out, &err, &status,
                           NULL));
    const Ran ran = {WIFEXITED(status) ? WEXITSTATUS(status) : -1, keep(out), keep(err)};
    ck_assert_msg(!strstr(err, "Sanitizer") && !strstr(err, "runtime error"), "%s:\n%s", command,
                  err);
    return ran;
}

const char *shell_expect(const char *file, int line, const char *command, int status)
{
    const Ran ran = shell(command);
    ck_assert_msg(ran.status == status, "%s:%d: %.300s ended with %d, not %d:\n%.2000s%.2000s",
                  file, line, command, ran.status, status, ran.out, ran.err);
    return status == 0 ? ran.out : ran.err;
}
