/* The event loop. libtickit waits on the descriptors, and a Decoder reads the terminal's. */
#pragma once

#include "base/number.h"

typedef enum {
    INPUT_KEY, /* `text` is a character, or a name such as "Enter", "Space" or "C-r" */
    INPUT_PASTE,
    INPUT_CLICK,
    INPUT_WHEEL,
    INPUT_DOORBELL,
    INPUT_RESIZE,
    INPUT_CHILD,
    INPUT_SUSPEND,
    INPUT_CONTINUE,
    INPUT_QUIT,
} InputKind;

typedef struct {
    InputKind kind;
    char *text;
    int x, y;
    int turn; /* of the wheel: -1 is up */
} Input;

typedef struct Loop Loop;

Loop *loop_new(int doorbell);
void loop_free(Loop *loop);
/* Sleeps until something happens, or until `deadline` by g_get_monotonic_time. */
void loop_wait(Loop *loop, Whole deadline);
/* The next event that has happened, valid until the next call; or NULL. */
const Input *loop_next(Loop *loop);
