#include "host/listener.h"

#include "base/platform/platform.h"
#include "seat/seat.h"

#include <errno.h>
#include <netdb.h>
#include <netinet/in.h>
#include <unistd.h>

Figure address_text(const struct sockaddr *address)
{
    Figure text = {""};
    const socklen_t size =
        address->sa_family == AF_INET ? sizeof(struct sockaddr_in) : sizeof(struct sockaddr_in6);
    getnameinfo(address, size, text.text, sizeof text.text, NULL, 0, NI_NUMERICHOST);
    return text;
}

static void describe(ListeningSocket *listener)
{
    struct sockaddr_storage bound = {0};
    socklen_t size = sizeof bound;
    Figure port = {""};
    getsockname(listener->socket, (struct sockaddr *)&bound, &size);
    getnameinfo((struct sockaddr *)&bound, size, NULL, 0, port.text, sizeof port.text,
                NI_NUMERICSERV);
    whole_parse(port.text, &listener->port);
    listener->address = address_text((struct sockaddr *)&bound);
    if (g_str_equal(listener->address.text, HOST_EVERYWHERE) ||
        g_str_equal(listener->address.text, "::")) {
        g_autoptr(GPtrArray) addresses = platform_addresses();
        g_strlcpy(listener->address.text, addresses->pdata[0], sizeof listener->address.text);
    }
}

static int listen_at(const struct addrinfo *place)
{
    const int listener = socket(place->ai_family, SOCK_STREAM, 0);
    if (listener < 0)
        return -1;
    setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    if (bind(listener, place->ai_addr, place->ai_addrlen) == 0 && listen(listener, SOMAXCONN) == 0)
        return platform_unblock(listener);
    close(listener);
    return -1;
}

bool listener_open(ListeningSocket *listener, const char *address, const char *port, GError **error)
{
    Whole number = 0;
    struct addrinfo *places = NULL;
    if (!whole_parse(port, &number) || number < 0 || number > G_MAXUINT16)
        return fail(error, "A port is a whole number from 0 to 65535");
    const int lookup = getaddrinfo(
        address, port, &(struct addrinfo){.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV},
        &places);
    listener->socket = lookup == 0 ? listen_at(places) : -1;
    if (listener->socket < 0)
        g_set_error(error, FAULT, FAULT_REFUSED, "Can't listen on %s, port %s: %s", address, port,
                    lookup ? gai_strerror(lookup) : g_strerror(errno));
    else
        describe(listener);
    if (places)
        freeaddrinfo(places);
    return listener->socket >= 0;
}
