#include "base/signals.h"

#include "base/platform/platform.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>

static const int *caught;
static int ends[2] = {-1, -1};

static void note(int number)
{
    const int saved = errno;
    const char byte = (char)number;
    if (write(ends[1], &byte, 1) < 0)
        errno = saved;
}

static void handle(void (*handler)(int))
{
    sigset_t none;
    sigemptyset(&none);
    for (const int *number = caught; number && *number; number++)
        sigaction(*number, &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART},
                  NULL);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

int signals_catch(const int *numbers)
{
    if (!platform_pipe(ends))
        return -1;
    caught = numbers;
    handle(note);
    return ends[0];
}

int signals_next(void)
{
    unsigned char number = 0;
    return read(ends[0], &number, 1) == 1 ? number : 0;
}

void signals_release(void)
{
    handle(SIG_DFL);
}
