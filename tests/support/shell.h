/* Running the real programs from a shell, as a user would. */
#pragma once

#include "tests/support/test.h"

typedef struct {
    int status;
    const char *out, *err;
} Ran;

Ran shell(const char *command);
const char *shell_expect(const char *file, int line, const char *command, int status);

/* The command must succeed; gives its standard output. */
#define RUN(command) shell_expect(HERE, command, 0)
/* The command must end with this status; gives its standard error. */
#define FAILS(status, command) shell_expect(HERE, command, status)
