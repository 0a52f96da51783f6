/* What is done the same way on every system. */
#include "base/platform/platform.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <sys/resource.h>
#include <unistd.h>

static char *program_folder(void)
{
    g_autofree char *program = platform_own_program();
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

#ifdef __APPLE__
const char PLATFORM_UTF8_LOCALE[] = "en_US.UTF-8";
#else
const char PLATFORM_UTF8_LOCALE[] = "C.UTF-8";
#endif

bool platform_sync(int file)
{
#ifdef F_FULLFSYNC
    if (fcntl(file, F_FULLFSYNC) == 0)
        return true;
#endif
    return fsync(file) == 0;
}

char *platform_sibling_program(const char *name)
{
    g_autofree char *folder = program_folder();
    return g_build_filename(folder, name, NULL);
}

Whole platform_memory_cap(void)
{
    struct rlimit cap;
    return getrlimit(RLIMIT_AS, &cap) == 0 && cap.rlim_cur < FOREVER ? (Whole)cap.rlim_cur
                                                                     : FOREVER;
}

int platform_unblock(int descriptor)
{
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    fcntl(descriptor, F_SETFL, O_NONBLOCK);
    return descriptor;
}

bool platform_pipe(int ends[2])
{
    if (pipe(ends) != 0)
        return false;
    platform_unblock(ends[0]);
    platform_unblock(ends[1]);
    return true;
}

void platform_drain(int descriptor)
{
    char bytes[4096];
    while (read(descriptor, bytes, sizeof bytes) == sizeof bytes)
        continue;
}

/* Home routers hand out the first two. Containers and private networks mostly use others. */
static int unlikeliness(const char *address)
{
    if (g_str_has_prefix(address, "192.168."))
        return 0;
    return g_str_has_prefix(address, "10.") ? 1 : 2;
}

static int by_likelihood(gconstpointer one, gconstpointer other)
{
    return unlikeliness(*(char *const *)one) - unlikeliness(*(char *const *)other);
}

GPtrArray *platform_addresses(void)
{
    GPtrArray *addresses = texts_new();
    struct ifaddrs *all = NULL;
    getifaddrs(&all);
    for (const struct ifaddrs *one = all; one; one = one->ifa_next) {
        char text[INET_ADDRSTRLEN];
        if (one->ifa_addr && one->ifa_addr->sa_family == AF_INET &&
            (one->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING &&
            inet_ntop(AF_INET, &((struct sockaddr_in *)one->ifa_addr)->sin_addr, text, sizeof text))
            texts_add(addresses, "%s", text);
    }
    freeifaddrs(all);
    g_ptr_array_sort(addresses, by_likelihood);
    if (addresses->len == 0)
        texts_add(addresses, "127.0.0.1");
    return addresses;
}
