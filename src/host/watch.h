/* One wait of the host's loop, to which each door adds what it is waiting for. */
#pragma once

#include "base/number.h"

#include <glib.h>
#include <sys/select.h>

/* The limits on seats and connections keep every descriptor within an fd_set. */
typedef struct {
    fd_set read, write, trouble;
    int highest;
    Whole deadline; /* by g_get_monotonic_time */
} Watch;

Watch watch_new(void);
/* Ignores -1. */
void watch_for(Watch *watch, int descriptor);
void watch_until(Watch *watch, Whole deadline);
void watch_wait(Watch *watch);
bool watch_heard(const Watch *watch, int descriptor);

/* Turns readable on a signal to stop, or when a child has ended. */
int stop_signals_catch(void);
bool stop_is_asked(void);
