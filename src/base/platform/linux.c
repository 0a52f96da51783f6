#include "base/platform/platform.h"

#include <fcntl.h>
#include <glib.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <sys/inotify.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/random.h>
#include <sys/timerfd.h>
#include <unistd.h>

void platform_wait_unless_hung_up(int awaited, int socket)
{
    poll((struct pollfd[]){{awaited, POLLIN, 0}, {socket, POLLRDHUP, 0}}, 2, -1);
}

char *platform_own_program(void)
{
    return g_file_read_link("/proc/self/exe", NULL);
}

pid_t platform_fork_pty(int *pty, const struct winsize *size)
{
    return forkpty(pty, NULL, NULL, size);
}

void platform_keep_alive(int socket)
{
    setsockopt(socket, SOL_SOCKET, SO_KEEPALIVE, &(int){1}, sizeof(int));
    setsockopt(socket, IPPROTO_TCP, TCP_KEEPIDLE, &(int){30}, sizeof(int));
    setsockopt(socket, IPPROTO_TCP, TCP_KEEPINTVL, &(int){10}, sizeof(int));
    setsockopt(socket, IPPROTO_TCP, TCP_KEEPCNT, &(int){3}, sizeof(int));
}

void platform_give_up_after(int socket, int seconds)
{
    setsockopt(socket, IPPROTO_TCP, TCP_USER_TIMEOUT, &(int){seconds * 1000}, sizeof(int));
}

void platform_end_with_parent(void)
{
    prctl(PR_SET_PDEATHSIG, SIGTERM);
}

void platform_close_all_but(int one, int other)
{
    for (int descriptor = STDERR_FILENO + 1; descriptor < MAX(one, other); descriptor++)
        if (descriptor != MIN(one, other))
            close(descriptor);
    closefrom(MAX(MAX(one, other), STDERR_FILENO) + 1);
}

int platform_scratch_file(void)
{
    return memfd_create("tabletick", MFD_CLOEXEC);
}

bool platform_watch_also(int watch, const char *path)
{
    return inotify_add_watch(watch, path, IN_ATTRIB | IN_CLOSE | IN_MOVE_SELF) >= 0;
}

int platform_watch_file(const char *path)
{
    const int watch = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    if (watch < 0 || platform_watch_also(watch, path))
        return watch;
    close(watch);
    return -1;
}

static struct flock flag_lock(Whole flag, short type)
{
    const off_t past_sqlite_locks = 0x50000000;
    return (struct flock){
        .l_type = type, .l_whence = SEEK_SET, .l_start = past_sqlite_locks + flag, .l_len = 1};
}

void platform_hold_flag(int descriptor, Whole flag, bool held)
{
    struct flock lock = flag_lock(flag, held ? F_RDLCK : F_UNLCK);
    fcntl(descriptor, F_OFD_SETLK, &lock);
}

bool platform_flag_held_elsewhere(int descriptor, Whole flag)
{
    struct flock lock = flag_lock(flag, F_WRLCK);
    return fcntl(descriptor, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

int platform_timer_new(void)
{
    return timerfd_create(CLOCK_MONOTONIC, TFD_NONBLOCK | TFD_CLOEXEC);
}

void platform_timer_set(int timer, Whole deadline)
{
    const struct itimerspec when = {
        .it_value = {deadline / G_USEC_PER_SEC, deadline % G_USEC_PER_SEC * 1000}};
    timerfd_settime(timer, TFD_TIMER_ABSTIME, &when, NULL);
}

bool platform_random(unsigned char *bytes, unsigned count)
{
    return getrandom(bytes, count, 0) == (ssize_t)count;
}
