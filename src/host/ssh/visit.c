/* One connection's side of ssh: a password, one channel, a pty and a screen. libssh refuses all
 * else (commands, subsystems, forwarding, X11) because no callback is given for it. */
#include "base/platform/platform.h"
#include "host/ssh/relay.h"

#include <fcntl.h>
#include <libssh/callbacks.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const Visit *visit;
    Relay relay;
    LoginVerdict verdict;
    int guesses;
    char user[sizeof(Knock){0}.user]; /* of a keyboard-interactive login */
    bool wants_screen;
    struct ssh_channel_callbacks_struct channel_callbacks;
} Login;

static int on_password(ssh_session session G_GNUC_UNUSED, const char *user, const char *code,
                       void *data)
{
    Login *login = data;
    Knock knock = {0};
    if (login->verdict.admitted || ++login->guesses > GUESSES_PER_CONNECTION)
        _exit(0);
    g_strlcpy(knock.user, user, sizeof knock.user);
    g_strlcpy(knock.code, code, sizeof knock.code);
    send(login->visit->judge, &knock, sizeof knock, 0);
    /* A client that hangs up while its guess waits gives its place back. */
    platform_wait_unless_hung_up(login->visit->judge, login->visit->socket);
    if (recv(login->visit->judge, &login->verdict, sizeof login->verdict, 0) !=
        sizeof login->verdict)
        _exit(0);
    return login->verdict.admitted ? SSH_AUTH_SUCCESS : SSH_AUTH_DENIED;
}

/* The same question for clients that offer only keyboard-interactive. Returns 1 to have libssh
 * refuse the message. */
static int on_message(ssh_session session, ssh_message message, void *data)
{
    Login *login = data;
    if (ssh_message_type(message) != SSH_REQUEST_AUTH ||
        ssh_message_subtype(message) != SSH_AUTH_METHOD_INTERACTIVE)
        return 1;
    /* A client would otherwise go on to ask for the same code as a password. */
    ssh_set_auth_methods(session, SSH_AUTH_METHOD_INTERACTIVE);
    if (!ssh_message_auth_kbdint_is_response(message)) {
        g_strlcpy(login->user, ssh_message_auth_user(message), sizeof login->user);
        ssh_message_auth_interactive_request(
            message, "", "", 1, (const char *[]){"Password (your code): "}, (char[]){0});
        return 0;
    }
    const char *code = ssh_userauth_kbdint_getnanswers(session) == 1
                           ? ssh_userauth_kbdint_getanswer(session, 0)
                           : "";
    if (on_password(session, login->user, code, login) != SSH_AUTH_SUCCESS)
        return 1;
    ssh_message_auth_reply_success(message, 0);
    return 0;
}

static int on_resize(ssh_session session G_GNUC_UNUSED, ssh_channel channel G_GNUC_UNUSED,
                     int width, int height, int pixels_across G_GNUC_UNUSED,
                     int pixels_down G_GNUC_UNUSED, void *login)
{
    relay_resize(&((Login *)login)->relay, width, height);
    return 0;
}

static int on_pty(ssh_session session, ssh_channel channel, const char *type, int width, int height,
                  int pixels_across, int pixels_down, void *data)
{
    Login *login = data;
    const bool plain = g_ascii_isalpha(*type) && strlen(type) < 64 &&
                       !type[strspn(type, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-+._")];
    text_set(&login->relay.terminal_type,
             plain && !g_str_equal(type, "dumb") ? type : "xterm-256color");
    return on_resize(session, channel, width, height, pixels_across, pixels_down, login);
}

static int on_shell(ssh_session session G_GNUC_UNUSED, ssh_channel channel G_GNUC_UNUSED,
                    void *data)
{
    Login *login = data;
    if (login->wants_screen || !login->relay.terminal_type)
        return 1;
    login->wants_screen = true;
    return 0;
}

static int on_data(ssh_session session G_GNUC_UNUSED, ssh_channel channel G_GNUC_UNUSED,
                   void *bytes, uint32_t count, int is_stderr G_GNUC_UNUSED, void *login)
{
    relay_type(&((Login *)login)->relay, bytes, count);
    return (int)count;
}

static ssh_channel on_channel(ssh_session session, void *data)
{
    Login *login = data;
    if (!login->verdict.admitted || login->relay.channel || login->wants_screen)
        return NULL;
    login->channel_callbacks =
        (struct ssh_channel_callbacks_struct){.userdata = login,
                                              .channel_pty_request_function = on_pty,
                                              .channel_pty_window_change_function = on_resize,
                                              .channel_shell_request_function = on_shell,
                                              .channel_data_function = on_data};
    ssh_callbacks_init(&login->channel_callbacks);
    login->relay.channel = ssh_channel_new(session);
    ssh_set_channel_callbacks(login->relay.channel, &login->channel_callbacks);
    return login->relay.channel;
}

void visit_run(const Visit *visit, ssh_bind bind)
{
    Login login = {visit, .relay = {.session = ssh_new(),
                                    .event = ssh_event_new(),
                                    .pty = -1,
                                    .typed = g_byte_array_new()}};
    Relay *relay = &login.relay;
    struct ssh_server_callbacks_struct callbacks = {.userdata = &login,
                                                    .auth_password_function = on_password,
                                                    .channel_open_request_session_function =
                                                        on_channel};
    relay->signals = stop_signals_catch();
    platform_end_with_parent();
    alarm(LOGIN_SECONDS);
    setsockopt(visit->socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    platform_keep_alive(visit->socket);
    fcntl(visit->socket, F_SETFL, 0); /* some systems hand on the listener's O_NONBLOCK */
    ssh_callbacks_init(&callbacks);
    ssh_set_server_callbacks(relay->session, &callbacks);
    ssh_set_message_callback(relay->session, on_message, &login);
    ssh_set_auth_methods(relay->session, SSH_AUTH_METHOD_PASSWORD | SSH_AUTH_METHOD_INTERACTIVE);
    if (ssh_bind_accept_fd(bind, relay->session, visit->socket) != SSH_OK ||
        ssh_handle_key_exchange(relay->session) != SSH_OK)
        return;
    ssh_set_blocking(relay->session, 0);
    fcntl(visit->socket, F_SETFL, O_NONBLOCK);
    ssh_event_add_session(relay->event, relay->session);
    while (!login.wants_screen)
        if (!relay_wait(relay) || stop_is_asked())
            return;
    alarm(0);
    if (login.verdict.turned_away)
        relay_turn_away(relay);
    else if (relay_start(relay, visit->table, login.verdict.option))
        relay_run(relay);
}
