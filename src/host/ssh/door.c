/* The listener: lets callers in, answers their knocks, and ends the seats of the revoked. */
#include "base/platform/platform.h"
#include "host/guard.h"
#include "host/listener.h"
#include "host/ssh/ssh.h"

#include <sys/wait.h>
#include <unistd.h>

/* One connection's process. Its socket closes when it ends. */
typedef struct {
    pid_t process;
    int socket;
    Figure address;
    Knock knock;
    bool knocking;   /* its knock waits for an answer */
    Whole character; /* 0 until it has logged in */
    bool dismissed;
} Caller;

struct SshDoor {
    Seat *seat;
    int listener;
    ssh_bind bind;
    GPtrArray *callers; /* oldest first */
    Guard guard;
};

static void dismiss(Caller *caller)
{
    caller->dismissed = true;
    caller->knocking = false;
    kill(caller->process, caller->character ? SIGTERM : SIGKILL);
}

static void caller_free(Caller *caller)
{
    close(caller->socket);
    waitpid(caller->process, NULL, 0);
    g_free(caller);
}

static bool is_among(const Caller *caller, bool seated)
{
    return !caller->dismissed && (caller->character != 0) == seated;
}

static int count_of(const SshDoor *door, bool seated, const char *address)
{
    int count = 0;
    EACH (const Caller, caller, door->callers)
        count +=
            is_among(caller, seated) && (!address || g_str_equal(caller->address.text, address));
    return count;
}

/* The oldest stranger of the address with the most gives way, so that none can crowd others out. */
static void make_room(SshDoor *door)
{
    Caller *greediest = NULL;
    int greatest = 0;
    EACH (Caller, caller, door->callers) {
        const int held = is_among(caller, false) ? count_of(door, false, caller->address.text) : 0;
        greediest = held > greatest ? caller : greediest;
        greatest = MAX(greatest, held);
    }
    if (greediest && count_of(door, false, NULL) >= MOST_STRANGERS)
        dismiss(greediest);
}

static void let_in(SshDoor *door)
{
    struct sockaddr_storage from;
    socklen_t size = sizeof from;
    int pair[2];
    const int connection = accept(door->listener, (struct sockaddr *)&from, &size);
    if (connection < 0)
        return;
    make_room(door);
    const bool paired = socketpair(AF_UNIX, SOCK_STREAM, 0, pair) == 0;
    const pid_t process = paired ? fork() : -1;
    if (process == 0) {
        platform_close_all_but(connection, pair[1]);
        visit_run(&(Visit){connection, platform_unblock(pair[1]), seat_path(door->seat)},
                  door->bind);
        _exit(0); /* the table is the listener's to close */
    }
    close(connection);
    if (paired)
        close(pair[1]);
    if (process > 0) {
        const Caller caller = {.process = process,
                               .socket = platform_unblock(pair[0]),
                               .address = address_text((struct sockaddr *)&from)};
        g_ptr_array_add(door->callers, g_memdup2(&caller, sizeof caller));
    } else if (paired) {
        close(pair[0]);
    }
}

static void answer(SshDoor *door, Caller *caller)
{
    seat_refresh(door->seat);
    const Guest *guest =
        guest_for_code(seat_view(door->seat), caller->knock.user, caller->knock.code);
    LoginVerdict verdict = {.admitted = guest != NULL};
    caller->knocking = false;
    if (guest && count_of(door, true, NULL) >= MOST_SEATS) {
        verdict.turned_away = true;
    } else if (guest) {
        caller->character = guest->id;
        g_snprintf(verdict.option, sizeof verdict.option, guest->id < 0 ? "--watch" : "--as=%s",
                   guest->name);
    } else {
        guard_note_failure(&door->guard, caller->address.text);
    }
    send(caller->socket, &verdict, sizeof verdict, 0);
}

/* Returns when the next knock that must wait falls due. */
static Whole answer_knocks(SshDoor *door)
{
    Whole due = FOREVER;
    EACH (Caller, caller, door->callers) {
        const Whole opens = guard_opens_at(&door->guard, caller->address.text);
        if (caller->knocking && opens <= g_get_monotonic_time())
            answer(door, caller);
        else if (caller->knocking)
            due = MIN(due, opens);
    }
    return due;
}

/* Returns false if the caller has gone. */
static bool hear(Caller *caller)
{
    Knock knock;
    if (recv(caller->socket, &knock, sizeof knock, 0) != sizeof knock)
        return false;
    knock.user[sizeof knock.user - 1] = knock.code[sizeof knock.code - 1] = '\0';
    if (is_among(caller, false)) {
        caller->knock = knock;
        caller->knocking = true;
    }
    return true;
}

void ssh_door_catch_up(SshDoor *door)
{
    EACH (Caller, caller, door->callers)
        if (is_among(caller, true) &&
            !guest_for_code(seat_view(door->seat), caller->knock.user, caller->knock.code))
            dismiss(caller);
}

void ssh_door_watch(SshDoor *door, Watch *watch)
{
    watch_until(watch, answer_knocks(door));
    watch_for(watch, door->listener);
    EACH (const Caller, caller, door->callers)
        watch_for(watch, caller->socket);
}

void ssh_door_serve(SshDoor *door, const Watch *watch)
{
    for (guint i = door->callers->len; i-- > 0;) {
        Caller *caller = door->callers->pdata[i];
        if (watch_heard(watch, caller->socket) && !hear(caller))
            g_ptr_array_remove_index(door->callers, i);
    }
    if (watch_heard(watch, door->listener))
        let_in(door);
}

SshDoor *ssh_door_open(Seat *seat, int listener, ssh_key key)
{
    SshDoor *door = g_new(SshDoor, 1);
    *door = (SshDoor){seat, listener, ssh_bind_new(),
                      g_ptr_array_new_with_free_func((GDestroyNotify)caller_free),
                      guard_new(FREE_GUESSES)};
    ssh_bind_options_set(door->bind, SSH_BIND_OPTIONS_PROCESS_CONFIG, &(bool){false});
    ssh_bind_options_set(door->bind, SSH_BIND_OPTIONS_IMPORT_KEY, key);
    return door;
}

void ssh_door_close(SshDoor *door)
{
    if (!door)
        return;
    EACH (Caller, caller, door->callers)
        dismiss(caller);
    g_ptr_array_unref(door->callers);
    guard_clear(&door->guard);
    ssh_bind_free(door->bind);
    close(door->listener);
    g_free(door);
}
