/* The ssh door. One process listens, holds the table, and judges every code. It forks a process
 * for each connection, which speaks ssh, asks it about codes, and runs one player's screen. */
#pragma once

#include "base/limits.h"
#include "host/watch.h"
#include "seat/seat.h"

#include <libssh/server.h>
#include <signal.h>

enum {
    MOST_SEATS = 128,
    MOST_STRANGERS = 32, /* connections that have not logged in */
    LOGIN_SECONDS = 60,
    GUESSES_PER_CONNECTION = 3,
    FREE_GUESSES = 5, /* from one address, before it must wait */

};

/* What a connection asks the listener, and the answer. They cross a socket, so hold no pointers. */
typedef struct {
    char user[64], code[64];
} Knock;

typedef struct {
    bool admitted;
    bool turned_away; /* the code was right, but every seat is taken */
    char option[sizeof "--as=" + 4UL * LIMIT_NAME]; /* of `tabletick join` */
} LoginVerdict;

/* The host key from the XDG state folder, made on first use. */
ssh_key host_key(GError **error);
char *host_key_fingerprint(ssh_key key);

typedef struct SshDoor SshDoor;

/* `seat` is the GM's, and tells who is invited. The door takes over `key`. */
SshDoor *ssh_door_open(Seat *seat, int listener, ssh_key key);
/* Ends every seat. */
void ssh_door_close(SshDoor *door);
void ssh_door_watch(SshDoor *door, Watch *watch);
void ssh_door_serve(SshDoor *door, const Watch *watch);
/* Ends the seats of those who are no longer invited. */
void ssh_door_catch_up(SshDoor *door);

typedef struct {
    int socket;
    int judge; /* to the listener */
    const char *table;
} Visit;

/* Runs one connection from its greeting to its end. */
void visit_run(const Visit *visit, ssh_bind bind);
