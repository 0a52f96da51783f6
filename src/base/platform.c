#include "base/platform.h"

#include <fcntl.h>
#include <glib.h>
#include <signal.h>
#include <sys/inotify.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/timerfd.h>
#include <unistd.h>

static char *program_folder(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    return program ? g_path_get_dirname(program) : g_strdup(BINDIR);
}

char *platform_data_path(const char *name)
{
    g_autofree char *folder = program_folder();
    /* A build tree, then an installed tree that may have been moved, then the configured one. */
    const char *const places[] = {"data", "../share/tabletick", PKGDATADIR};
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        g_autofree char *place = g_canonicalize_filename(places[i], folder);
        g_autofree char *path = g_build_filename(place, name, NULL);
        if (g_file_test(path, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&path);
    }
    return NULL;
}

char *platform_sibling_program(const char *name)
{
    g_autofree char *folder = program_folder();
    return g_build_filename(folder, name, NULL);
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

Whole platform_memory_cap(void)
{
    struct rlimit cap;
    return getrlimit(RLIMIT_AS, &cap) == 0 && cap.rlim_cur < FOREVER ? (Whole)cap.rlim_cur
                                                                     : FOREVER;
}

void platform_drain(int descriptor)
{
    char bytes[4096];
    while (read(descriptor, bytes, sizeof bytes) == sizeof bytes)
        continue;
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
