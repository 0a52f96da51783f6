/* One player's screen on a pty, and carrying bytes between it and the ssh channel. */
#pragma once

#include "host/ssh/ssh.h"

#include <sys/ioctl.h>

typedef struct {
    ssh_session session;
    ssh_event event;
    ssh_channel channel; /* NULL until the client opens one */
    struct winsize size;
    char *terminal_type; /* NULL until the client asks for a pty */
    int pty;             /* -1 until the screen runs */
    pid_t screen;
    int signals;
    GByteArray *typed; /* not yet taken by the screen */
} Relay;

void relay_resize(Relay *relay, int width, int height);
void relay_type(Relay *relay, const guint8 *bytes, guint count);
bool relay_start(Relay *relay, const char *table, const char *option);
/* Tells the client that every seat is taken, and hangs up. */
void relay_turn_away(Relay *relay);
/* Runs until the screen ends, the client goes, or a signal asks to stop. */
void relay_run(Relay *relay);
/* Waits for the client to say something, and has libssh act on it. Returns false once it is gone.
 */
bool relay_wait(Relay *relay);
