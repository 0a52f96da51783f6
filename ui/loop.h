/* The event loop. libtickit waits on the descriptors, and a Decoder reads the terminal's. */
#pragma once

#include "base/number.h"

typedef enum {
    EVENT_KEY, /* `text` is a character, or a name such as "Enter", "Space" or "C-r" */
    EVENT_PASTE,
    EVENT_CLICK,
    EVENT_WHEEL,
    EVENT_DOORBELL,
    EVENT_RESIZE,
    EVENT_CHILD,
    EVENT_SUSPEND,
    EVENT_CONTINUE,
    EVENT_QUIT,
} EventKind;

typedef struct {
    EventKind kind;
    char *text;
    int x, y;
    int turn; /* of the wheel: -1 is up */
} Event;

typedef struct Loop Loop;

Loop *loop_new(int doorbell);
void loop_free(Loop *loop);
/* Sleeps until something happens, or until `deadline` by g_get_monotonic_time. */
void loop_wait(Loop *loop, Whole deadline);
/* The next event that has happened, valid until the next call; or NULL. */
const Event *loop_next(Loop *loop);
/* For a child process, which must not report its signals to the parent's loop. */
void loop_release_signals(void);
