/* Signals as a descriptor, so that a loop can wait on them with everything else and miss none. */
#pragma once

/* Catches these, which end with 0 and must last. Returns a descriptor that turns readable when one
 * comes, or -1. */
int signals_catch(const int *numbers);
/* The next that has come, or 0. */
int signals_next(void);
/* For a child process, which must not report its signals to its parent's loop. */
void signals_release(void);
