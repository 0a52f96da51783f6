/* Being asked to stop. */
#include "host/host.h"

static volatile sig_atomic_t asked;

static void note(int number G_GNUC_UNUSED)
{
    asked = true;
}

sigset_t stop_signals_catch(void)
{
    static const int STOPS[] = {SIGTERM, SIGINT, SIGHUP};
    sigset_t mask;
    sigemptyset(&mask);
    for (size_t i = 0; i < G_N_ELEMENTS(STOPS); i++) {
        sigaddset(&mask, STOPS[i]);
        sigaction(STOPS[i], &(struct sigaction){.sa_handler = note}, NULL);
    }
    sigprocmask(SIG_SETMASK, &mask, NULL);
    sigemptyset(&mask);
    return mask;
}

bool stop_is_asked(void)
{
    return asked;
}
