/* For macOS, the BSDs and any other Unix. What Linux is told of, this looks out for. */
#include "base/platform/platform.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

enum { LOOK_MILLISECONDS = 40 };

/* macOS reports a hang-up only to a poll that asks for some event. */
static bool has_hung_up(int descriptor, short asked)
{
    struct pollfd watch = {descriptor, asked, 0};
    return poll(&watch, 1, 0) > 0 && watch.revents & (POLLHUP | POLLERR | POLLNVAL);
}

void platform_wait_unless_hung_up(int awaited, int socket)
{
    while (poll(&(struct pollfd){awaited, POLLIN, 0}, 1, LOOK_MILLISECONDS) <= 0)
        if (has_hung_up(socket, POLLIN))
            return;
}

char *platform_own_program(void)
{
    g_autofree char *found = g_get_prgname() ? g_find_program_in_path(g_get_prgname()) : NULL;
    return found ? realpath(found, NULL) : NULL;
}

int platform_scratch_file(void)
{
    g_autofree char *name = NULL;
    const int file = g_file_open_tmp("tabletick-XXXXXX", &name, NULL);
    if (file >= 0) {
        g_unlink(name);
        fcntl(file, F_SETFD, FD_CLOEXEC);
    }
    return file;
}

typedef struct {
    char *path;
    struct stat seen;
    int bell;
} Lookout;

/* It takes no lock and allocates nothing, so the process may still fork. */
static gpointer look_out(gpointer data)
{
    Lookout *lookout = data;
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, NULL);
    for (; !has_hung_up(lookout->bell, POLLOUT); poll(NULL, 0, LOOK_MILLISECONDS)) {
        struct stat now = {0};
        stat(lookout->path, &now);
        const bool same = now.st_ino == lookout->seen.st_ino &&
                          now.st_ctim.tv_sec == lookout->seen.st_ctim.tv_sec &&
                          now.st_ctim.tv_nsec == lookout->seen.st_ctim.tv_nsec;
        if (!same && write(lookout->bell, "", 1) == 1)
            lookout->seen = now;
    }
    close(lookout->bell);
    g_free(lookout->path);
    g_free(lookout);
    return NULL;
}

int platform_watch_file(const char *path)
{
    int ends[2];
    if (!platform_pipe(ends))
        return -1;
    Lookout *lookout = g_new(Lookout, 1);
    *lookout = (Lookout){.path = g_strdup(path), .bell = ends[1]};
    stat(path, &lookout->seen);
    g_thread_unref(g_thread_new("lookout", look_out, lookout));
    return ends[0];
}

bool platform_watch_also(int watch, const char *path G_GNUC_UNUSED)
{
    return watch >= 0; /* a lookout follows the path */
}

/* SQLite's unlocking drops all of a process's locks on a table, so flags are locks on one empty
 * file that every table shares. Such locks don't show to their own process, which keeps a list. */
#define FLAGS_PATH "/tmp/tabletick-presence"

typedef struct {
    int descriptor;
    off_t byte;
    pid_t process;
} Flag;

static GArray *raised;

static int flags_file(void)
{
    static int file = -1;
    if (file < 0)
        file = open(FLAGS_PATH, O_RDONLY | O_NOFOLLOW | O_CLOEXEC | O_NONBLOCK);
    if (file < 0 && (file = open(FLAGS_PATH, O_RDONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0444)) >= 0)
        fchmod(file, 0444);
    return file;
}

static struct flock flag_lock(int descriptor, Whole flag, short type)
{
    enum { FLAG_BITS = 20, TABLE_BITS = 42 };
    struct stat table = {0};
    fstat(descriptor, &table);
    const guint64 place =
        ((guint64)table.st_dev * 0x9e3779b1U + table.st_ino) % (1ULL << TABLE_BITS);
    return (struct flock){.l_type = type,
                          .l_whence = SEEK_SET,
                          .l_start = (off_t)(place << FLAG_BITS) + flag % (1 << FLAG_BITS),
                          .l_len = 1};
}

static bool raised_by_another(int descriptor, off_t byte)
{
    for (guint i = 0; raised && i < raised->len; i++) {
        const Flag *flag = &g_array_index(raised, Flag, i);
        if (flag->byte == byte && flag->descriptor != descriptor && flag->process == getpid())
            return true;
    }
    return false;
}

void platform_hold_flag(int descriptor, Whole flag, bool held)
{
    struct flock lock = flag_lock(descriptor, flag, held ? F_RDLCK : F_UNLCK);
    raised = raised ? raised : g_array_new(FALSE, FALSE, sizeof(Flag));
    for (guint i = raised->len; i-- > 0;) {
        const Flag *old = &g_array_index(raised, Flag, i);
        if (old->descriptor == descriptor && old->byte == lock.l_start)
            g_array_remove_index(raised, i);
    }
    if (held)
        g_array_append_vals(raised, &(Flag){descriptor, lock.l_start, getpid()}, 1);
    if (held || !raised_by_another(descriptor, lock.l_start))
        fcntl(flags_file(), F_SETLK, &lock);
}

bool platform_flag_held_elsewhere(int descriptor, Whole flag)
{
    struct flock lock = flag_lock(descriptor, flag, F_WRLCK);
    return raised_by_another(descriptor, lock.l_start) ||
           (fcntl(flags_file(), F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK);
}

/* A process of its own, as a thread would not outlast an exec. */
void platform_end_with_parent(void)
{
    const pid_t parent = getppid();
    const pid_t self = getpid();
    if (fork() != 0)
        return;
    platform_close_all_but(-1, -1);
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        close(descriptor);
    while (getppid() == self && kill(parent, 0) == 0)
        g_usleep(G_USEC_PER_SEC / 2);
    if (getppid() == self)
        kill(self, SIGTERM);
    _exit(0);
}

void platform_close_all_but(int one, int other)
{
    enum { MORE_THAN_ARE_EVER_OPEN = 4096 };
    for (int descriptor = STDERR_FILENO + 1; descriptor < MORE_THAN_ARE_EVER_OPEN; descriptor++)
        if (descriptor != one && descriptor != other)
            close(descriptor);
}

static void take_terminal(int terminal)
{
    setsid();
    ioctl(terminal, TIOCSCTTY, 0);
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        dup2(terminal, descriptor);
}

pid_t platform_fork_pty(int *pty, const struct winsize *size)
{
    *pty = posix_openpt(O_RDWR | O_NOCTTY);
    const char *name =
        *pty >= 0 && grantpt(*pty) == 0 && unlockpt(*pty) == 0 ? ptsname(*pty) : NULL;
    const int terminal = name ? open(name, O_RDWR | O_NOCTTY) : -1;
    if (terminal < 0)
        return -1;
    ioctl(terminal, TIOCSWINSZ, size);
    const pid_t process = fork();
    if (process == 0)
        take_terminal(terminal);
    close(terminal);
    return process;
}

bool platform_random(unsigned char *bytes, unsigned count)
{
    const int source = open("/dev/urandom", O_RDONLY | O_CLOEXEC);
    if (source < 0)
        return false;
    const bool filled = read(source, bytes, count) == (ssize_t)count;
    close(source);
    return filled;
}

static int timer_ends[2] = {-1, -1};

static void ring_timer(int number G_GNUC_UNUSED)
{
    if (write(timer_ends[1], "", 1) < 0)
        return; /* it has rung already */
}

int platform_timer_new(void)
{
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = ring_timer, .sa_flags = SA_RESTART}, NULL);
    signal(SIGPIPE, SIG_IGN); /* it may ring after its reader has gone */
    return platform_pipe(timer_ends) ? timer_ends[0] : -1;
}

void platform_timer_set(int timer G_GNUC_UNUSED, Whole deadline)
{
    const Whole wait = CLAMP(deadline - g_get_monotonic_time(), 1, G_TIME_SPAN_HOUR);
    const struct itimerval when = {
        .it_value = {wait / G_USEC_PER_SEC, (suseconds_t)(wait % G_USEC_PER_SEC)}};
    setitimer(ITIMER_REAL, &when, NULL);
}

void platform_give_up_after(int socket G_GNUC_UNUSED, int seconds G_GNUC_UNUSED)
{
#ifdef TCP_RXT_CONNDROPTIME
    setsockopt(socket, IPPROTO_TCP, TCP_RXT_CONNDROPTIME, &seconds, sizeof seconds);
#endif
}

void platform_keep_alive(int socket)
{
    setsockopt(socket, SOL_SOCKET, SO_KEEPALIVE, &(int){1}, sizeof(int));
}
