/* Listening sockets, and the address that players should be given for one. */
#pragma once

#include "base/fault.h"
#include "base/number.h"

#include <sys/socket.h>

typedef struct {
    int socket;
    Figure address;
    Whole port;
} ListeningSocket;

bool listener_open(ListeningSocket *listener, const char *address, const char *port,
                   GError **error);
/* In digits. */
Figure address_text(const struct sockaddr *address);
