#include "ui/terminal/loop.h"

#include "base/platform/platform.h"
#include "base/signals.h"
#include "ui/terminal/decoder.h"

#include <errno.h>
#include <glib.h>
#include <signal.h>
#include <tickit.h>
#include <unistd.h>

/* libtickit's own timers and signal watches are unreliable, so both come in as descriptors. */
static const int SIGNALS[] = {SIGWINCH, SIGCHLD, SIGTSTP, SIGCONT, SIGINT,
                              SIGTERM,  SIGHUP,  SIGQUIT, 0};

struct Loop {
    Tickit *tickit;
    Decoder *decoder;
    int doorbell, timer;
    GArray *events;
    guint delivered;
};

static void post(Loop *loop, Input event)
{
    g_array_append_val(loop->events, event);
}

static int on_input(Tickit *tickit G_GNUC_UNUSED, TickitEventFlags flags G_GNUC_UNUSED,
                    void *info G_GNUC_UNUSED, void *data)
{
    Loop *loop = data;
    char bytes[4096];
    const ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
    if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN))
        post(loop, (Input){.kind = INPUT_QUIT});
    else if (count > 0)
        decoder_take(loop->decoder, bytes, count);
    return 1;
}

static int on_signal(Tickit *tickit G_GNUC_UNUSED, TickitEventFlags flags G_GNUC_UNUSED,
                     void *info G_GNUC_UNUSED, void *loop)
{
    for (int number = 0; (number = signals_next());)
        post(loop, (Input){.kind = number == SIGWINCH  ? INPUT_RESIZE
                                   : number == SIGCHLD ? INPUT_CHILD
                                   : number == SIGTSTP ? INPUT_SUSPEND
                                   : number == SIGCONT ? INPUT_CONTINUE
                                                       : INPUT_QUIT});
    return 1;
}

static int on_wake(Tickit *tickit G_GNUC_UNUSED, TickitEventFlags flags G_GNUC_UNUSED, void *info,
                   void *data)
{
    Loop *loop = data;
    const int descriptor = ((const TickitIOWatchInfo *)info)->fd;
    platform_drain(descriptor);
    if (descriptor == loop->doorbell)
        post(loop, (Input){.kind = INPUT_DOORBELL});
    return 1;
}

Loop *loop_new(int doorbell)
{
    Loop *loop = g_new(Loop, 1);
    *loop = (Loop){.doorbell = doorbell,
                   .timer = platform_timer_new(),
                   .events = g_array_new(FALSE, FALSE, sizeof(Input))};
    loop->decoder = decoder_new(loop->events);
    loop->tickit = loop->decoder ? tickit_new_for_term(decoder_term(loop->decoder)) : NULL;
    const int signals = signals_catch(SIGNALS); /* after libtickit, which takes SIGWINCH */
    if (!loop->tickit || signals < 0)
        g_error("The event loop can't be set up: %s", g_strerror(errno));
    tickit_watch_io(loop->tickit, STDIN_FILENO, TICKIT_IO_IN | TICKIT_IO_HUP, 0, on_input, loop);
    tickit_watch_io(loop->tickit, signals, TICKIT_IO_IN, 0, on_signal, loop);
    tickit_watch_io(loop->tickit, loop->timer, TICKIT_IO_IN, 0, on_wake, loop);
    if (doorbell >= 0)
        tickit_watch_io(loop->tickit, doorbell, TICKIT_IO_IN, 0, on_wake, loop);
    return loop;
}

void loop_free(Loop *loop)
{
    while (loop_next(loop))
        continue;
    tickit_unref(loop->tickit);
    decoder_free(loop->decoder);
    g_array_unref(loop->events);
    close(loop->timer);
    g_free(loop);
}

void loop_wait(Loop *loop, Whole deadline)
{
    const Whole patience = decoder_deadline(loop->decoder);
    platform_timer_set(loop->timer, loop->events->len > 0 ? 1 : MAX(1, MIN(deadline, patience)));
    tickit_tick(loop->tickit, TICKIT_RUN_NOSETUP);
    if (g_get_monotonic_time() >= decoder_deadline(loop->decoder))
        decoder_give_up(loop->decoder);
}

const Input *loop_next(Loop *loop)
{
    if (loop->delivered > 0)
        g_free(g_array_index(loop->events, Input, loop->delivered - 1).text);
    if (loop->delivered < loop->events->len)
        return &g_array_index(loop->events, Input, loop->delivered++);
    loop->delivered = 0;
    g_array_set_size(loop->events, 0);
    return NULL;
}
