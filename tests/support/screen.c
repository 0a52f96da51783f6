#include "tests/support/screen.h"

#include <signal.h>

Terminal *screen;

Terminal *screen_open(const char *command, int width, int height)
{
    static GPtrArray *opened;
    if (!opened)
        opened = g_ptr_array_new();
    screen = terminal_start((const char *[]){"/bin/sh", "-c", format("exec %s", command), NULL},
                            width, height);
    g_ptr_array_add(opened, screen);
    SEE("? help");
    return screen;
}

void screen_open_gm(void)
{
    screen_open("tabletick " TABLE " --seed 1", 80, 24);
}

void screen_await(const char *file, int line, const char *text, bool present)
{
    const bool seen = terminal_await(screen, text, present);
    ck_assert_msg(seen, "%s:%d: \"%s\" should%s be on the screen:\n%s", file, line, text,
                  present ? "" : "n't", terminal_text(screen));
}

void screen_quit(void)
{
    kill(screen->process, SIGTERM);
    const int status = terminal_finish(screen);
    const GString *sent = screen->received;
    ck_assert_msg(status == 0, "The screen ended with status %d:\n%s", status,
                  sent->str + (sent->len > 8000 ? sent->len - 8000 : 0));
}

void click_on(const char *text)
{
    SEE(text);
    const char *all = terminal_text(screen);
    g_auto(GStrv) lines = g_strsplit(keep(g_strndup(all, strstr(all, text) - all + 1)), "\n", -1);
    const int y = (int)g_strv_length(lines);
    const int x = (int)g_utf8_strlen(lines[y - 1], -1);
    TYPE(format("\033[<0;%d;%dM\033[<0;%d;%dm", x, y, x, y));
}
