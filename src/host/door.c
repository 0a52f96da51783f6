/* The listener's loop: lets callers in, answers their knocks, and ends the seats of the revoked. */
#include "base/platform.h"
#include "host/guard.h"

#include <netdb.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

/* One connection's process. Its socket closes when it ends. */
typedef struct {
    pid_t process;
    int socket;
    char address[NI_MAXHOST];
    Knock knock;
    bool knocking;   /* its knock waits for an answer */
    Whole character; /* 0 until it has logged in */
    bool dismissed;
} Caller;

typedef struct {
    Seat *seat;
    int listener;
    ssh_bind bind;
    GPtrArray *callers; /* oldest first */
    Guard guard;
} Door;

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

static int count_of(const Door *door, bool seated, const char *address)
{
    int count = 0;
    EACH (const Caller, caller, door->callers)
        count += is_among(caller, seated) && (!address || g_str_equal(caller->address, address));
    return count;
}

/* The oldest stranger of the address with the most gives way, so that none can crowd others out. */
static void make_room(Door *door)
{
    Caller *greediest = NULL;
    int greatest = 0;
    EACH (Caller, caller, door->callers) {
        const int held = is_among(caller, false) ? count_of(door, false, caller->address) : 0;
        greediest = held > greatest ? caller : greediest;
        greatest = MAX(greatest, held);
    }
    if (greediest && count_of(door, false, NULL) >= MOST_STRANGERS)
        dismiss(greediest);
}

static void let_in(Door *door)
{
    struct sockaddr_storage from;
    socklen_t size = sizeof from;
    int pair[2];
    const int connection = accept(door->listener, (struct sockaddr *)&from, &size);
    if (connection < 0)
        return;
    make_room(door);
    const bool paired = socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_NONBLOCK, 0, pair) == 0;
    const pid_t process = paired ? fork() : -1;
    if (process == 0) {
        platform_close_all_but(connection, pair[1]);
        visit_run(&(Visit){connection, pair[1], seat_path(door->seat)}, door->bind);
        _exit(0); /* the table is the listener's to close */
    }
    close(connection);
    if (paired)
        close(pair[1]);
    if (process > 0) {
        Caller caller = {.process = process, .socket = pair[0]};
        getnameinfo((struct sockaddr *)&from, size, caller.address, sizeof caller.address, NULL, 0,
                    NI_NUMERICHOST);
        g_ptr_array_add(door->callers, g_memdup2(&caller, sizeof caller));
    } else if (paired) {
        close(pair[0]);
    }
}

static void answer(Door *door, Caller *caller)
{
    seat_refresh(door->seat);
    const Guest *guest = guest_for(seat_view(door->seat), &caller->knock);
    Verdict verdict = {.admitted = guest != NULL};
    caller->knocking = false;
    if (guest && count_of(door, true, NULL) >= MOST_SEATS) {
        verdict.turned_away = true;
    } else if (guest) {
        caller->character = guest->id;
        g_strlcpy(verdict.character, guest->name, sizeof verdict.character);
    } else {
        guard_note_failure(&door->guard, caller->address);
    }
    send(caller->socket, &verdict, sizeof verdict, MSG_NOSIGNAL);
}

/* Returns when the next knock that must wait falls due. */
static Whole answer_knocks(Door *door)
{
    Whole due = FOREVER;
    EACH (Caller, caller, door->callers) {
        const Whole opens = guard_opens_at(&door->guard, caller->address);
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

static void dismiss_revoked(Door *door)
{
    platform_drain(seat_doorbell(door->seat));
    seat_refresh(door->seat);
    EACH (Caller, caller, door->callers)
        if (is_among(caller, true) && !guest_for(seat_view(door->seat), &caller->knock))
            dismiss(caller);
}

static void watch(GArray *watches, int descriptor)
{
    g_array_append_vals(watches, &(struct pollfd){.fd = descriptor, .events = POLLIN}, 1);
}

static void attend(Door *door, const sigset_t *mask)
{

    const Whole wait =
        CLAMP(answer_knocks(door) - g_get_monotonic_time(), 0, seat_poll_interval(door->seat));
    const guint count = door->callers->len;
    g_autoptr(GArray) watches = g_array_new(FALSE, FALSE, sizeof(struct pollfd));
    EACH (const Caller, caller, door->callers)
        watch(watches, caller->socket);
    watch(watches, seat_doorbell(door->seat));
    watch(watches, door->listener);
    struct pollfd *ready = &g_array_index(watches, struct pollfd, 0);
    const int events =
        ppoll(ready, watches->len,
              &(struct timespec){wait / G_USEC_PER_SEC, wait % G_USEC_PER_SEC * 1000}, mask);
    if (events < 0)
        return;
    for (guint i = count; i-- > 0;)
        if (ready[i].revents && !hear(door->callers->pdata[i]))
            g_ptr_array_remove_index(door->callers, i);
    if (events == 0 || ready[count].revents)
        dismiss_revoked(door);
    if (ready[count + 1].revents)
        let_in(door);
}

void door_keep(Seat *seat, int listener, ssh_bind bind)
{
    Door door = {seat, listener, bind, g_ptr_array_new_with_free_func((GDestroyNotify)caller_free),
                 guard_new()};
    const sigset_t mask = stop_signals_catch();
    while (!stop_is_asked())
        attend(&door, &mask);
    EACH (Caller, caller, door.callers)
        dismiss(caller);
    g_ptr_array_unref(door.callers);
    guard_clear(&door.guard);
}
