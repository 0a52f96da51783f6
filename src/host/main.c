/* tabletick-host TABLE ADDRESS PORT [WEB-PORT [CERT KEY]], which `tabletick host` and the GM's
 * screen start. One loop keeps both doors, so nothing in it may wait. */
#include "base/platform/platform.h"
#include "host/listener.h"
#include "host/ssh/ssh.h"
#include "host/web/door.h"

#include <stdio.h>
#include <unistd.h>

typedef struct {
    const char *table, *address, *port;
    const char *web_port, *certificate, *key; /* may be NULL */
} Arguments;

typedef struct {
    Seat *seat;
    Hosting *hosting;
    SshDoor *ssh;
    WebDoor *web; /* or NULL */
} Host;

static void say(const char *text, FILE *stream)
{
    g_autofree char *printable = text_printable(text);
    fprintf(stream, "%s\n", printable);
}

static void print_directions(const Host *host)
{
    const Hosting *hosting = host->hosting;
    g_autoptr(GPtrArray) lines = texts_new();
    const GPtrArray *guests = seat_view(host->seat)->guests;
    texts_add(lines, "Hosting on %s, port %lld", hosting->address, hosting->port);
    texts_add(lines, "Host key: %s", hosting->fingerprint);
    if (hosting->site)
        texts_add(lines, "The page is at %s", hosting->site);
    if (g_str_equal(hosting->address, HOST_LOOPBACK))
        texts_add(
            lines,
            "Only this machine can connect. To open it to the room, add --listen " HOST_EVERYWHERE);
    EACH (const Guest, guest, guests)
        if (guest->login)
            texts_add(lines, "%s: %s", guest->name, guest->login);
    if (seat_doorbell(host->seat) < 0)
        texts_add(lines, "%s", NO_DOORBELL);
    texts_add(lines,
              "The command invite WHO gives a player %sa code, which is their password. Ctrl-C "
              "stops hosting",
              hosting->site ? "a link, and " : "");
    EACH (const char, line, lines)
        say(line, stdout);
    fflush(stdout);
}

static bool open_ssh(Host *host, const Arguments *arguments, GError **error)
{
    ListeningSocket listener;
    if (!listener_open(&listener, arguments->address, arguments->port, error))
        return false;
    ssh_key key = host_key(error);
    if (!key)
        return false;
    host->hosting->address = g_strdup(listener.address.text);
    host->hosting->port = listener.port;
    host->hosting->fingerprint = host_key_fingerprint(key);
    host->ssh = ssh_door_open(host->seat, listener.socket, key);
    return true;
}

static bool open_web(Host *host, const Arguments *arguments, GError **error)
{
    ListeningSocket listener;
    if (!listener_open(&listener, arguments->address, arguments->web_port, error))
        return false;
    const bool six = strchr(listener.address.text, ':');
    host->hosting->site = g_strdup_printf(six ? "%s://[%s]:%lld/" : "%s://%s:%lld/",
                                          arguments->certificate ? "https" : "http",
                                          listener.address.text, listener.port);
    host->web =
        web_door_open(host->seat, listener.socket, arguments->certificate, arguments->key, error);
    return host->web != NULL;
}

/* Returns when to look again, if nothing rings. */
static Whole catch_up(const Host *host)
{
    platform_drain(seat_doorbell(host->seat));
    if (host->web)
        web_door_catch_up(host->web);
    seat_refresh(host->seat);
    ssh_door_catch_up(host->ssh);
    return g_get_monotonic_time() + seat_poll_interval(host->seat);
}

static void serve(const Host *host)
{
    const int signals = stop_signals_catch();
    print_directions(host);
    seat_stop_waiting(host->seat);
    for (Whole next_look = 0; !stop_is_asked();) {
        Watch watch = watch_new();
        watch_for(&watch, signals);
        watch_for(&watch, seat_doorbell(host->seat));
        watch_until(&watch, next_look);
        ssh_door_watch(host->ssh, &watch);
        if (host->web)
            web_door_watch(host->web, &watch);
        watch_wait(&watch);

        if (watch_heard(&watch, seat_doorbell(host->seat)) || g_get_monotonic_time() >= next_look)
            next_look = catch_up(host);
        ssh_door_serve(host->ssh, &watch);
        if (host->web)
            web_door_serve(host->web, &watch);
    }
}

static bool host_table(const Arguments *arguments, GError **error)
{
    g_autoptr(Seat) seat =
        seat_open(&(SeatOptions){.path = arguments->table, .seed = UNSET}, error);
    if (!seat)
        return false;
    const Hosting *other = &seat_view(seat)->hosting;
    if (other->address)
        return fail(error, "This table is already hosted, on port %lld", other->port);

    g_autoptr(Record) hosting = record_new(&HOSTING_SCHEMA, NULL);
    Host host = {.seat = seat, .hosting = (Hosting *)hosting};
    const bool opened = open_ssh(&host, arguments, error) &&
                        (!arguments->web_port || open_web(&host, arguments, error)) &&
                        seat_announce_hosting(seat, host.hosting, error);
    g_autofree char *notice = seat_take_notice(seat);
    if (notice)
        g_printerr("%s\n", notice);
    if (opened)
        serve(&host);
    web_door_close(host.web);
    ssh_door_close(host.ssh);
    return opened;
}

int main(int count, char **words)
{
    if (count != 4 && count != 5 && count != 7) {
        say("Usage: tabletick host TABLE [--listen ADDRESS] [--port N] [--web-port N]", stderr);
        return 2;
    }
    g_set_prgname(words[0]);
    signal(SIGPIPE, SIG_IGN);
    const Arguments arguments = {words[1],
                                 words[2],
                                 words[3],
                                 words[4],
                                 count == 7 ? words[5] : NULL,
                                 count == 7 ? words[6] : NULL};
    g_autoptr(GError) error = NULL;
    if (host_table(&arguments, &error))
        return 0;
    say(error->message, stderr);
    return 1;
}
