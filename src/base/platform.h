/* The Linux-only calls, kept together so that a port is this one module. */
#pragma once

#include "base/number.h"

/* The path of a shipped data file or folder, or NULL. */
char *platform_data_path(const char *name);
/* The path of a program that is installed beside this one. */
char *platform_sibling_program(const char *name);
/* Has this process sent SIGTERM when its parent dies. */
void platform_end_with_parent(void);

/* Closes every descriptor above standard error, except these two. */
void platform_close_all_but(int one, int other);
/* A file with no name, which lives in memory. */
int platform_scratch_file(void);
/* A descriptor that turns readable when the file is touched or another process closes it; or -1. */
int platform_watch_file(const char *path);
/* Adds the file that now has this path to such a watch. */
bool platform_watch_also(int watch, const char *path);
/* The bytes of memory that this process may use, or FOREVER. */
Whole platform_memory_cap(void);
/* Reads away whatever a non-blocking descriptor holds. */
void platform_drain(int descriptor);

/* Flags are shared locks on single bytes of a file. They fall when their holder dies. */
void platform_hold_flag(int descriptor, Whole flag, bool held);
bool platform_flag_held_elsewhere(int descriptor, Whole flag);

int platform_timer_new(void);
/* Makes the timer readable at `deadline`, by g_get_monotonic_time. */
void platform_timer_set(int timer, Whole deadline);
/* Fills `bytes` from the operating system's generator. */
bool platform_random(unsigned char *bytes, unsigned count);
