/* All that Tabletick needs of a system and POSIX doesn't promise. `configure` picks linux.c or
 * posix.c; common.c holds what is the same on every Unix. */
#pragma once

#include "base/number.h"
#include "base/text.h"

#include <sys/ioctl.h>
#include <sys/types.h>

/* Files */

/* The path of this program, or NULL. `main` must have given argv[0] to g_set_prgname. */
char *platform_own_program(void);
/* The path of a shipped data file or folder, or NULL. */
char *platform_data_path(const char *name);
/* The path of a program that is installed beside this one. */
char *platform_sibling_program(const char *name);
/* Returns once what was written is on the disk itself, and not in the drive's cache. */
bool platform_sync(int file);
/* A file with no name. */
int platform_scratch_file(void);
/* A descriptor that turns readable when the file is touched; or -1. */
int platform_watch_file(const char *path);
/* Adds the file that now has this path to such a watch. */
bool platform_watch_also(int watch, const char *path);
/* Flags on a file are shared, and fall when their holder dies. Lower one before closing. */
void platform_hold_flag(int descriptor, Whole flag, bool held);
bool platform_flag_held_elsewhere(int descriptor, Whole flag);

/* Processes */

/* A locale of UTF-8 that every such system has. */
extern const char PLATFORM_UTF8_LOCALE[];
/* Has this process sent SIGTERM when its parent dies. */
void platform_end_with_parent(void);
/* Closes every descriptor above standard error, except these two. */
void platform_close_all_but(int one, int other);
/* As fork, with the child on a new terminal whose other side is `*pty`. */
pid_t platform_fork_pty(int *pty, const struct winsize *size);
/* The bytes of memory that this process may use, or FOREVER. */
Whole platform_memory_cap(void);
/* Fills `bytes` from the operating system's generator. */
bool platform_random(unsigned char *bytes, unsigned count);

/* Waiting */

/* Makes a descriptor non-blocking, and closed on exec. Returns it. */
int platform_unblock(int descriptor);
/* A pipe of two such descriptors. */
bool platform_pipe(int ends[2]);
/* Reads away whatever a non-blocking descriptor holds. */
void platform_drain(int descriptor);
/* A process has one at a time. */
int platform_timer_new(void);
/* Makes the timer readable at `deadline`, by g_get_monotonic_time. */
void platform_timer_set(int timer, Whole deadline);

/* The network */

/* This machine's IPv4 addresses, the likeliest to be the room's first. Never empty. */
GPtrArray *platform_addresses(void);
/* Has a peer that has vanished noticed, within about a minute where the system allows. */
void platform_keep_alive(int socket);
/* Has the connection fail once what was sent has gone unacknowledged for so long. */
void platform_give_up_after(int socket, int seconds);
/* Waits until `awaited` can be read, or the socket's peer hangs up. Its bytes are left unread. */
void platform_wait_unless_hung_up(int awaited, int socket);
