/* The host, on loopback, with the stock OpenSSH client. */
#include "host/ssh/ssh.h"
#include "tests/support/screen.h"
#include "tests/support/shell.h"

#include <glib/gstdio.h>

static Terminal *host;
static const char *code;

static const char *ssh_options(void)
{
    seat_refresh(seat);
    return format("-F /dev/null -o Port=%lld -o UserKnownHostsFile=known -o "
                  "StrictHostKeyChecking=accept-new -o NumberOfPasswordPrompts=1",
                  seat_view(seat)->hosting.port);
}

/* The client gets its password from a script, as it would from a person. */
static const char *client(const char *program, const char *password, const char *arguments)
{
    write_file("password", "#!/bin/sh\necho \"$CODE\"\n");
    g_chmod("password", 0755);
    return format("env CODE='%s' SSH_ASKPASS=./password SSH_ASKPASS_REQUIRE=force %s %s %s",
                  password, program, ssh_options(), arguments);
}

static void invite_ash(void)
{
    DO("invite Ash");
    code = keep(g_strdup(json_string_value(json_object_get(latest_result(), "code"))));
}

static void start_host(void)
{
    g_clear_pointer(&host, terminal_free);
    screen = host =
        terminal_start((const char *[]){"tabletick", "host", TABLE, "--port", "0", NULL}, 120, 24);
    SEE("Ctrl-C stops hosting");
}

static void host_camp(void)
{
    sit();
    invite_ash();
    start_host();
}

static void stop_host(void)
{
    screen = host;
    screen_quit();
}

static Terminal *log_in(void)
{
    return screen_open(client("ssh", code, "ash@127.0.0.1"), 80, 24);
}

TEST(a_player_logs_in_toggles_resizes_and_comes_back)
{
    host_camp();
    SEE("--listen 0.0.0.0");
    log_in();
    PRESS("1", "channel 30 · free 70");
    IS("Ash.stats.Energy.channel", "30");
    terminal_resize(screen, 120, 40);
    SEE("Bram       Health");
    kill(screen->process, SIGKILL);
    terminal_finish(screen);
    code = keep(g_ascii_strup(code, -1));
    log_in();
    SEE("channel 30 · free 70");
    TYPE("\032q");
    ck_assert_int_eq(terminal_finish(screen), 0);
    stop_host();
}

TEST(the_key_is_private_lasting_and_shown)
{
    host_camp();
    log_in();
    const char *fingerprint =
        keep(g_strchomp(g_strdup(RUN("ssh-keygen -lf known | cut -d' ' -f2"))));
    stop_host();
    start_host();
    SEE(fingerprint);
    ck_assert_str_eq(RUN("stat -c %a tabletick/host_key"), "600\n");
    HOLDS(FAILS(1, "tabletick host " TABLE " --port 0"), "already hosted");
    stop_host();
}

TEST(a_wrong_code_or_anothers_name_is_refused)
{
    host_camp();
    DO("invite Bram");
    HOLDS(FAILS(255, client("ssh", "2222-2222-2222", "-tt ash@127.0.0.1")), "Permission denied");
    HOLDS(FAILS(255, client("ssh", code, "-tt bram@127.0.0.1")), "Permission denied");
    HOLDS(FAILS(255, client("ssh", "", "-tt cleo@127.0.0.1")), "Permission denied");
    stop_host();
}

TEST(revoking_ends_the_seat_and_the_code)
{
    host_camp();
    log_in();
    DO("revoke Ash");
    SEE("The GM has ended this seat");
    HOLDS(screen->received->str, "\033[?1002l");
    HOLDS(FAILS(255, client("ssh", code, "-tt ash@127.0.0.1")), "Permission denied");
    stop_host();
}

static const char *const TRESPASSES[][3] = {
    {"ssh", "ash@127.0.0.1 touch breach", "exec request failed"},
    {"ssh", "-tt ash@127.0.0.1 touch breach", "exec request failed"},
    {"ssh", "-T ash@127.0.0.1", "shell request failed"},
    {"sftp", "ash@127.0.0.1", "subsystem request failed"},
    {"ssh", "-N -o ExitOnForwardFailure=yes -R 127.0.0.1:0:127.0.0.1:%p ash@127.0.0.1",
     "forwarding failed"},
    {"ssh", "-W 127.0.0.1:%p ash@127.0.0.1", "forwarding failed"},
};

TEST_ROWS(there_is_a_seat_and_nothing_else, TRESPASSES)
{
    host_camp();
    seat_refresh(seat);
    g_autoptr(GString) arguments = g_string_new(TRESPASSES[row][1]);
    g_string_replace(arguments, "%p", format("%lld", seat_view(seat)->hosting.port), 0);
    HOLDS(FAILS(255, client(TRESPASSES[row][0], code, arguments->str)), TRESPASSES[row][2]);
    ck_assert(!g_file_test("breach", G_FILE_TEST_EXISTS));
    stop_host();
}

TEST(a_stalled_client_holds_up_nobody)
{
    host_camp();
    const Terminal *stalled = log_in();
    kill(stalled->process, SIGSTOP);
    log_in();
    for (int i = 0; i < 200; i++)
        DO(format("note %s %d", repeated(i % 2 ? "x " : "yy ", 90), i));
    SEE(" 199");
    stop_host();
    kill(stalled->process, SIGKILL);
}

TEST(the_gms_screen_hosts_invites_and_shows_who_is_there)
{
    sit();
    screen_open_gm();
    Terminal *gm = screen;
    PRESS("Hp0\rs", "Hosting on 127.0.0.1");
    PRESS("\r", "ash@127.0.0.1");
    invite_ash();
    SEE(code);
    Terminal *player = log_in();
    screen = gm;
    SEE("● connected");
    PRESS("s", "Not hosting");
    ck_assert(terminal_await(player, "The GM has ended this seat", true));
    screen_quit();
}

static const char *const METHODS[] = {"password", "keyboard-interactive"};

TEST_ROWS(a_client_that_offers_one_method_logs_in, METHODS)
{
    host_camp();
    const char *arguments =
        format("-o PreferredAuthentications=%s -tt ash@127.0.0.1", METHODS[row]);
    HOLDS(FAILS(255, client("ssh", "2222-2222-2222", arguments)), "Permission denied");
    screen_open(client("ssh", code, arguments), 80, 24);
    PRESS("1", "channel 30 · free 70");
    stop_host();
}

TEST(a_seat_past_the_limit_is_refused_and_evicts_nobody)
{
    host_camp();
    Terminal *first = log_in();
    /* These take a seat each, and start no screen. */
    for (int seats = 1; seats < MOST_SEATS; seats++)
        RUN(client("ssh", code, "-fN ash@127.0.0.1 >/dev/null 2>&1"));
    HOLDS(shell(client("ssh", code, "-tt ash@127.0.0.1")).out, "The table is full");
    screen = first;
    PRESS("1", "channel 30 · free 70");
    stop_host();
}
