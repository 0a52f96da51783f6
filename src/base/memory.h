/* Running out of memory. */
#pragma once

/* Makes that end the program with a message and status 1, whichever library meets it. Left alone,
 * GLib and GMP abort, and Jansson prints half an answer as if it were all. */
void memory_guard(void);
