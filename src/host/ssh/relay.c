#include "host/ssh/relay.h"

#include "base/platform/platform.h"
#include "base/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

enum { MOST_COLUMNS = 500, MOST_ROWS = 200, MOST_TYPED = 65536, PARTING_MICROSECONDS = 500000 };

void relay_resize(Relay *relay, int width, int height)
{
    relay->size = (struct winsize){.ws_col = (guint16)(width > 0 ? MIN(width, MOST_COLUMNS) : 80),
                                   .ws_row = (guint16)(height > 0 ? MIN(height, MOST_ROWS) : 24)};
    if (relay->pty >= 0)
        ioctl(relay->pty, TIOCSWINSZ, &relay->size);
}

void relay_type(Relay *relay, const guint8 *bytes, guint count)
{
    g_byte_array_append(relay->typed, bytes, MIN(count, MOST_TYPED - relay->typed->len));
}

static void become_screen(const Relay *relay, const char *table, const char *option)
{
    signals_release();
    signal(SIGPIPE, SIG_DFL);
    platform_close_all_but(-1, -1);
    g_setenv("TERM", relay->terminal_type, TRUE);
    g_setenv("LC_ALL", PLATFORM_UTF8_LOCALE, TRUE);
    g_setenv(REMOTE_VARIABLE, "1", TRUE);
    g_unsetenv("NO_COLOR");
    char *program = platform_sibling_program("tabletick");
    execl(program, program, "join", table, option, (char *)NULL);
    _exit(1);
}

bool relay_start(Relay *relay, const char *table, const char *option)
{
    relay->screen = platform_fork_pty(&relay->pty, &relay->size);
    if (relay->screen == 0)
        become_screen(relay, table, option);
    /* Keys that come before the screen is up must not be echoed, or taken for signals. */
    struct termios modes;
    if (relay->screen < 0 || tcgetattr(relay->pty, &modes) != 0)
        return false;
    modes.c_lflag &= ~(tcflag_t)(ECHO | ISIG | ICANON);
    return tcsetattr(relay->pty, TCSANOW, &modes) == 0 &&
           fcntl(relay->pty, F_SETFL, O_NONBLOCK) == 0;
}

static bool is_backed_up(const Relay *relay)
{
    return ssh_get_poll_flags(relay->session) & SSH_WRITE_PENDING;
}

/* The screen is read only while the client takes more, so a stalled one costs nothing. */
static guint32 room_to_send(const Relay *relay)
{
    return relay->pty < 0 || is_backed_up(relay) ? 0 : ssh_channel_window_size(relay->channel);
}

static bool wait_until(Relay *relay, Whole deadline)
{
    const short wanted =
        (short)((room_to_send(relay) ? POLLIN : 0) | (relay->typed->len ? POLLOUT : 0));
    struct pollfd watches[] = {
        {ssh_get_fd(relay->session), (short)(POLLIN | (is_backed_up(relay) ? POLLOUT : 0)), 0},
        {wanted ? relay->pty : -1, wanted, 0},
        {relay->signals, POLLIN, 0}};
    poll(watches, G_N_ELEMENTS(watches),
         (int)(CLAMP(deadline - g_get_monotonic_time(), 0, G_TIME_SPAN_HOUR) / 1000));
    stop_is_asked(); /* takes note of a signal, so that it wakes no later wait */
    return ssh_event_dopoll(relay->event, 0) != SSH_ERROR && ssh_is_connected(relay->session) &&
           !(relay->channel && ssh_channel_is_closed(relay->channel));
}

bool relay_wait(Relay *relay)
{
    return wait_until(relay, FOREVER);
}

/* Returns false once the screen has ended. */
static bool send_screen(Relay *relay)
{
    char bytes[16384];
    const size_t room = MIN(room_to_send(relay), sizeof bytes);
    if (room == 0)
        return true;
    const ssize_t count = read(relay->pty, bytes, room);
    if (count > 0)
        return ssh_channel_write(relay->channel, bytes, (guint32)count) != SSH_ERROR;
    return count < 0 && errno == EAGAIN;
}

static void send_keys(Relay *relay)
{
    const ssize_t count =
        relay->typed->len ? write(relay->pty, relay->typed->data, relay->typed->len) : 0;
    if (count > 0 || errno != EAGAIN)
        g_byte_array_remove_range(relay->typed, 0, count < 0 ? relay->typed->len : (guint)count);
}

/* Lets the screen put the player's terminal back, if the client is still listening. */
static void end_screen(Relay *relay)
{
    static const char FAREWELL[] = "The GM has ended this seat.\r\n";
    const Whole deadline = g_get_monotonic_time() + PARTING_MICROSECONDS;
    kill(relay->screen, SIGTERM);
    do
        g_byte_array_set_size(relay->typed, 0);
    while (send_screen(relay) && g_get_monotonic_time() < deadline && wait_until(relay, deadline));
    if (room_to_send(relay) >= sizeof FAREWELL)
        ssh_channel_write(relay->channel, FAREWELL, sizeof FAREWELL - 1);
}

static void hang_up(Relay *relay, int status)
{
    ssh_channel_request_send_exit_status(relay->channel, status);
    ssh_channel_close(relay->channel);
    /* The client hangs up when it has read everything; closing first could cut that short. */
    const Whole deadline = g_get_monotonic_time() + PARTING_MICROSECONDS;
    relay->channel = NULL;
    while (g_get_monotonic_time() < deadline && wait_until(relay, deadline))
        continue;
}

void relay_turn_away(Relay *relay)
{
    g_autofree char *refusal =
        g_strdup_printf("The table is full: the limit is %d seats.\r\n", MOST_SEATS);
    if (!relay->channel)
        return;
    ssh_channel_write(relay->channel, refusal, (guint32)strlen(refusal));
    hang_up(relay, 1);
}

void relay_run(Relay *relay)
{
    while (relay_wait(relay) && !stop_is_asked()) {
        send_keys(relay);
        if (!send_screen(relay))
            break;
    }
    if (stop_is_asked())
        end_screen(relay);
    /* Every move is already saved, and SQLite survives this at any moment. */
    close(relay->pty);
    relay->pty = -1;
    kill(relay->screen, SIGKILL);
    waitpid(relay->screen, NULL, 0);
    hang_up(relay, 0);
}
