/* Work in a child process, which never holds up the keys or the clock, and can be stopped. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <sys/types.h>

typedef struct {
    pid_t process; /* 0 when none is running */
    int output;
} Job;

/* Returns true in the child, whose standard output and error are kept. It must end with _exit. */
bool job_fork(Job *job);
/* What the child wrote, once it has ended; otherwise NULL. */
GBytes *job_collect(Job *job);
void job_stop(Job *job);
