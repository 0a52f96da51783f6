/* tabletick-host TABLE ADDRESS PORT, which `tabletick host` and the GM's screen start. */
#include "host/host.h"

#include <stdio.h>
#include <unistd.h>

static void say(const char *text, FILE *stream)
{
    g_autofree char *printable = text_printable(text);
    fprintf(stream, "%s\n", printable);
}

static void print_directions(Seat *seat, const Hosting *hosting)
{
    g_autoptr(GPtrArray) lines = texts_new();
    const GPtrArray *guests = seat_view(seat)->guests;
    texts_add(lines, "Hosting on %s, port %lld", hosting->address, hosting->port);
    texts_add(lines, "Host key: %s", hosting->fingerprint);
    if (g_str_equal(hosting->address, HOST_LOOPBACK))
        texts_add(
            lines,
            "Only this machine can connect. To open it to the room, add --listen " HOST_EVERYWHERE);
    EACH (const Guest, guest, guests)
        if (guest->login)
            texts_add(lines, "%s: %s", guest->name, guest->login);
    if (seat_doorbell(seat) < 0)
        texts_add(lines, "%s", NO_DOORBELL);
    texts_add(lines, "The command invite WHO gives a player a code, which is their password. "
                     "Ctrl-C stops hosting");
    EACH (const char, line, lines)
        say(line, stdout);
    fflush(stdout);
}

static bool serve(Seat *seat, int listener, Hosting *hosting, GError **error)
{
    ssh_key key = host_key(error);
    if (!key)
        return false;
    hosting->fingerprint = host_key_fingerprint(key);
    ssh_bind bind = ssh_bind_new();
    ssh_bind_options_set(bind, SSH_BIND_OPTIONS_PROCESS_CONFIG, &(bool){false});
    ssh_bind_options_set(bind, SSH_BIND_OPTIONS_IMPORT_KEY, key);
    const bool announced = seat_announce_hosting(seat, hosting, error);
    if (announced) {
        print_directions(seat, hosting);
        door_keep(seat, listener, bind);
    }
    ssh_bind_free(bind);
    return announced;
}

static bool host(const char *table, const char *address, const char *port, GError **error)
{
    g_autoptr(Seat) seat = seat_open(&(SeatOptions){.path = table, .seed = UNSET}, error);
    if (!seat)
        return false;
    const Hosting *other = &seat_view(seat)->hosting;
    if (other->address)
        return fail(error, "This table is already hosted, on port %lld", other->port);
    g_autoptr(Record) record = record_new(&HOSTING_SCHEMA, NULL);
    Hosting *hosting = (Hosting *)record;
    const int listener = listener_open(address, port, hosting, error);
    if (listener < 0)
        return false;
    const bool served = serve(seat, listener, hosting, error);
    close(listener);
    return served;
}

int main(int count, char **arguments)
{
    if (count != 4) {
        say("Usage: tabletick host TABLE [--listen ADDRESS] [--port N]", stderr);
        return 2;
    }
    signal(SIGPIPE, SIG_IGN);
    g_autoptr(GError) error = NULL;
    if (host(arguments[1], arguments[2], arguments[3], &error))
        return 0;
    say(error->message, stderr);
    return 1;
}
