/* The ssh door. One process listens, holds the table, and judges every code. It forks a process
 * for each connection, which speaks ssh, asks it about codes, and runs one player's screen. */
#pragma once

#include "base/limits.h"
#include "dice/notation.h"
#include "seat/seat.h"

#include <libssh/server.h>
#include <signal.h>

enum {
    MOST_SEATS = 128,
    MOST_STRANGERS = 32, /* connections that have not logged in */
    LOGIN_SECONDS = 60,
    GUESSES_PER_CONNECTION = 3,
    FREE_GUESSES = 5,  /* from one address, before it must wait */
    GUESS_SECONDS = 2, /* between its guesses after that */
};

/* What a connection asks the listener, and the answer. They cross a socket, so hold no pointers. */
typedef struct {
    char user[64], code[64];
} Knock;

typedef struct {
    bool admitted;
    bool turned_away; /* the code was right, but every seat is taken */
    char character[4 * LIMIT_NAME + 1];
} Verdict;

/* The host key from the XDG state folder, made on first use. */
ssh_key host_key(GError **error);
char *host_key_fingerprint(ssh_key key);

/* A listening socket. Fills in the address and port that players should use. */
int listener_open(const char *address, const char *port, Hosting *hosting, GError **error);

/* Serves until a signal asks it to stop, and then ends every seat. */
void door_keep(Seat *seat, int listener, ssh_bind bind);

typedef struct {
    int socket;
    int judge; /* to the listener */
    const char *table;
} Visit;

/* Runs one connection from its greeting to its end. */
void visit_run(const Visit *visit, ssh_bind bind);

/* Stop signals are held back except while waiting with the mask returned, so none is missed. */
sigset_t stop_signals_catch(void);
bool stop_is_asked(void);
