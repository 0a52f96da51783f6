/* The listening socket, and the address that players should be given for it. */
#include "host/host.h"

#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <unistd.h>

/* This machine's address on the room's network: that of its first interface that is up. */
static char *room_address(void)
{
    char address[NI_MAXHOST] = HOST_LOOPBACK;
    struct ifaddrs *all = NULL;
    getifaddrs(&all);
    for (const struct ifaddrs *one = all; one; one = one->ifa_next) {
        if (one->ifa_addr && one->ifa_addr->sa_family == AF_INET &&
            (one->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING) {
            getnameinfo(one->ifa_addr, sizeof(struct sockaddr_in), address, sizeof address, NULL, 0,
                        NI_NUMERICHOST);
            break;
        }
    }
    freeifaddrs(all);
    return g_strdup(address);
}

static void describe(int listener, Hosting *hosting)
{
    struct sockaddr_storage bound;
    socklen_t size = sizeof bound;
    char address[NI_MAXHOST] = "";
    char port[NI_MAXSERV] = "";
    getsockname(listener, (struct sockaddr *)&bound, &size);
    getnameinfo((struct sockaddr *)&bound, size, address, sizeof address, port, sizeof port,
                NI_NUMERICHOST | NI_NUMERICSERV);
    hosting->address = g_str_equal(address, HOST_EVERYWHERE) || g_str_equal(address, "::")
                           ? room_address()
                           : g_strdup(address);
    whole_parse(port, &hosting->port);
}

static int listen_at(const struct addrinfo *place)
{
    const int listener = socket(place->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (listener < 0)
        return -1;
    setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    if (bind(listener, place->ai_addr, place->ai_addrlen) == 0 && listen(listener, SOMAXCONN) == 0)
        return listener;
    close(listener);
    return -1;
}

int listener_open(const char *address, const char *port, Hosting *hosting, GError **error)
{
    Whole number = 0;
    struct addrinfo *places = NULL;
    if (!whole_parse(port, &number) || !range_holds((Range){0, UINT16_MAX}, number)) {
        g_set_error(error, FAULT, FAULT_REFUSED, "A port is a whole number from 0 to 65535");
        return -1;
    }
    const int lookup = getaddrinfo(
        address, port, &(struct addrinfo){.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV},
        &places);
    const int listener = lookup == 0 ? listen_at(places) : -1;
    if (listener < 0)
        g_set_error(error, FAULT, FAULT_REFUSED, "Can't listen on %s, port %s: %s", address, port,
                    lookup ? gai_strerror(lookup) : g_strerror(errno));
    else
        describe(listener, hosting);
    if (places)
        freeaddrinfo(places);
    return listener;
}
