#include "host/watch.h"

#include "base/signals.h"

#include <signal.h>

Watch watch_new(void)
{
    Watch watch = {.deadline = FOREVER};
    FD_ZERO(&watch.read);
    FD_ZERO(&watch.write);
    FD_ZERO(&watch.trouble);
    return watch;
}

void watch_for(Watch *watch, int descriptor)
{
    if (descriptor < 0 || descriptor >= FD_SETSIZE)
        return;
    FD_SET(descriptor, &watch->read);
    watch->highest = MAX(watch->highest, descriptor);
}

void watch_until(Watch *watch, Whole deadline)
{
    watch->deadline = MIN(watch->deadline, deadline);
}

void watch_wait(Watch *watch)
{
    const Whole wait = CLAMP(watch->deadline - g_get_monotonic_time(), 0, G_TIME_SPAN_HOUR);
    struct timeval timeout = {wait / G_USEC_PER_SEC, (suseconds_t)(wait % G_USEC_PER_SEC)};
    if (select(watch->highest + 1, &watch->read, &watch->write, &watch->trouble, &timeout) < 0)
        *watch = watch_new();
}

bool watch_heard(const Watch *watch, int descriptor)
{
    return descriptor >= 0 && descriptor < FD_SETSIZE && FD_ISSET(descriptor, &watch->read);
}

int stop_signals_catch(void)
{
    static const int SIGNALS[] = {SIGTERM, SIGINT, SIGHUP, SIGCHLD, 0};
    return signals_catch(SIGNALS);
}

bool stop_is_asked(void)
{
    static bool asked;
    for (int number = 0; (number = signals_next());)
        asked = asked || number != SIGCHLD;
    return asked;
}
