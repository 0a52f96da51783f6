#include "tests/support/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { HANG_MILLISECONDS = 30000 };

static void ignore_replies(const char *bytes G_GNUC_UNUSED, size_t size G_GNUC_UNUSED,
                           void *data G_GNUC_UNUSED)
{
}

Terminal *terminal_start(const char *const *arguments, int width, int height)
{
    Terminal *terminal = g_new(Terminal, 1);
    *terminal = (Terminal){.emulator = vterm_new(height, width),
                           .received = g_string_new(""),
                           .text = g_string_new("")};
    vterm_set_utf8(terminal->emulator, 1);
    vterm_output_set_callback(terminal->emulator, ignore_replies, NULL);
    vterm_screen_enable_altscreen(vterm_obtain_screen(terminal->emulator), 1);
    vterm_screen_reset(vterm_obtain_screen(terminal->emulator), 1);
    terminal->process =
        forkpty(&terminal->pty, NULL, NULL,
                &(struct winsize){.ws_row = (guint16)height, .ws_col = (guint16)width});
    if (terminal->process == 0) {
        /* As a terminal's shell would: under nohup, a program would outlive its pty. */
        signal(SIGHUP, SIG_DFL);
        signal(SIGINT, SIG_DFL);
        execvp(arguments[0], (char *const *)GSIZE_TO_POINTER(arguments));
        _exit(127);
    }
    fcntl(terminal->pty, F_SETFD, FD_CLOEXEC);
    fcntl(terminal->pty, F_SETFL, O_NONBLOCK);
    return terminal;
}

void terminal_type(Terminal *terminal, const char *keys)
{
    while (*keys && !terminal->ended) {
        const ssize_t sent = write(terminal->pty, keys, strlen(keys));
        if (sent > 0)
            keys += sent;
        else
            terminal_read(terminal, 10);
    }
}

void terminal_resize(Terminal *terminal, int width, int height)
{
    vterm_set_size(terminal->emulator, height, width);
    ioctl(terminal->pty, TIOCSWINSZ,
          &(struct winsize){.ws_row = (guint16)height, .ws_col = (guint16)width});
}

bool terminal_read(Terminal *terminal, int milliseconds)
{
    char bytes[65536];
    if (terminal->ended || poll(&(struct pollfd){terminal->pty, POLLIN, 0}, 1, milliseconds) <= 0)
        return false;
    const ssize_t count = read(terminal->pty, bytes, sizeof bytes);
    terminal->ended = count == 0 || (count < 0 && errno != EAGAIN);
    if (count <= 0)
        return false;
    /* libvterm misreads a character that is split between two writes. */
    GString *all = terminal->received;
    const size_t start = all->len;
    g_string_append_len(all, bytes, count);
    for (const char *last = g_utf8_find_prev_char(all->str, all->str + all->len);
         last && g_utf8_next_char(last) > all->str + all->len;) {
        const size_t place = last - all->str;
        if (poll(&(struct pollfd){terminal->pty, POLLIN, 0}, 1, HANG_MILLISECONDS) <= 0 ||
            read(terminal->pty, bytes, 1) != 1)
            break;
        last = g_string_append_c(all, bytes[0])->str + place;
    }
    vterm_input_write(terminal->emulator, all->str + start, all->len - start);
    return true;
}

const char *terminal_text(Terminal *terminal)
{
    int height = 0;
    int width = 0;
    vterm_get_size(terminal->emulator, &height, &width);
    g_string_truncate(terminal->text, 0);
    for (VTermPos at = {0}; at.row < height; at.row++) {
        VTermScreenCell cell;
        for (at.col = 0; at.col < width; at.col += MAX(1, cell.width)) {
            vterm_screen_get_cell(vterm_obtain_screen(terminal->emulator), at, &cell);
            g_string_append_unichar(
                terminal->text,
                cell.chars[0] && g_unichar_validate(cell.chars[0]) ? cell.chars[0] : ' ');
            for (int i = 1; i < VTERM_MAX_CHARS_PER_CELL && cell.chars[i - 1] && cell.chars[i]; i++)
                g_string_append_unichar(terminal->text, cell.chars[i]);
        }
        while (g_str_has_suffix(terminal->text->str, " "))
            g_string_truncate(terminal->text, terminal->text->len - 1);
        g_string_append_c(terminal->text, '\n');
    }
    return terminal->text->str;
}

bool terminal_await(Terminal *terminal, const char *text, bool present)
{
    const gint64 deadline = g_get_monotonic_time() + 1000LL * HANG_MILLISECONDS;
    while ((strstr(terminal_text(terminal), text) != NULL) != present) {
        if (terminal->ended || g_get_monotonic_time() > deadline)
            return false;
        terminal_read(terminal, 100);
    }
    return true;
}

int terminal_finish(Terminal *terminal)
{
    int status = 0;
    while (terminal_read(terminal, HANG_MILLISECONDS))
        continue;
    if (!terminal->ended)
        kill(terminal->process, SIGKILL);
    waitpid(terminal->process, &status, 0);
    terminal->process = 0;
    return status;
}

void terminal_free(Terminal *terminal)
{
    if (!terminal)
        return;
    close(terminal->pty);
    if (terminal->process > 0)
        waitpid(terminal->process, NULL, 0);
    vterm_free(terminal->emulator);
    g_string_free(terminal->received, TRUE);
    g_string_free(terminal->text, TRUE);
    g_free(terminal);
}
