#include "ui/loop.h"

#include "base/limits.h"
#include "base/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <signal.h>
#include <string.h>
#include <tickit.h>
#include <unistd.h>

#define PASTE_START "\033[200~"
#define PASTE_END "\033[201~"

enum { MARKER_BYTES = sizeof PASTE_START - 1, ESCAPE_PATIENCE = 30000, PASTE_PATIENCE = 3000000 };

static const int SIGNALS[] = {SIGWINCH, SIGCHLD, SIGTSTP, SIGINT, SIGTERM, SIGHUP, SIGQUIT};

/* libtickit's own timers and signal watches are unreliable, so both come in as descriptors. */
static int signal_pipe[2];

struct Loop {
    Tickit *tickit;
    TickitTerm *decoder;
    int doorbell, timer;
    GString *held;  /* input that may be the start of a paste marker */
    GString *paste; /* NULL outside a paste */
    Whole last_input;
    GArray *events;
    guint delivered;
};

static void post(Loop *loop, Event event)
{
    g_array_append_val(loop->events, event);
}

static void post_key(Loop *loop, const char *key)
{
    static const char *const ALIASES[][2] = {
        {" ", "Space"},       {"DEL", "Backspace"},     {"C-h", "Backspace"}, {"C-j", "Enter"},
        {"KPEnter", "Enter"}, {"M-DEL", "M-Backspace"}, {"Find", "Home"},     {"Select", "End"}};
    for (size_t i = 0; i < G_N_ELEMENTS(ALIASES); i++)
        if (strcmp(key, ALIASES[i][0]) == 0)
            key = ALIASES[i][1];
    post(loop, (Event){EVENT_KEY, .text = g_utf8_make_valid(key, -1)});
}

static int on_key(TickitTerm *term G_GNUC_UNUSED, TickitEventFlags flags G_GNUC_UNUSED, void *info,
                  void *loop)
{
    post_key(loop, ((const TickitKeyEventInfo *)info)->str);
    return 1;
}

static int on_mouse(TickitTerm *term G_GNUC_UNUSED, TickitEventFlags flags G_GNUC_UNUSED,
                    void *info, void *loop)
{
    const TickitMouseEventInfo *mouse = info;
    if (mouse->type == TICKIT_MOUSEEV_WHEEL && mouse->button <= TICKIT_MOUSEWHEEL_DOWN)
        post(loop, (Event){EVENT_WHEEL, NULL, mouse->col, mouse->line,
                           mouse->button == TICKIT_MOUSEWHEEL_UP ? -1 : 1});
    else if (mouse->type == TICKIT_MOUSEEV_PRESS && mouse->button == 1)
        post(loop, (Event){EVENT_CLICK, NULL, mouse->col, mouse->line, 0});
    return 1;
}

static void pass_on(Loop *loop, size_t count)
{
    /* A byte at a time never overruns the decoder's small buffer. */
    for (size_t i = 0; i < count; i++) {
        if (!loop->paste)
            tickit_term_input_push_bytes(loop->decoder, &loop->held->str[i], 1);
        else if (loop->paste->len <= LIMIT_LINE)
            g_string_append_c(loop->paste, loop->held->str[i]);
    }
    g_string_erase(loop->held, 0, (gssize)count);
}

static void end_paste(Loop *loop)
{
    post(loop, (Event){EVENT_PASTE,
                       .text = g_utf8_make_valid(loop->paste->str, (gssize)loop->paste->len)});
    g_string_free(g_steal_pointer(&loop->paste), TRUE);
}

static void post_held_escape(Loop *loop)
{
    g_string_erase(loop->held, 0, 1);
    post_key(loop, "Escape");
}

static void take_byte(Loop *loop, char byte)
{
    const char *marker = loop->paste ? PASTE_END : PASTE_START;
    if (byte == '\033' && loop->held->len == 1 && !loop->paste)
        post_held_escape(loop);
    g_string_append_c(loop->held, byte);
    while (memcmp(loop->held->str, marker, loop->held->len) != 0)
        pass_on(loop, 1);
    if (loop->held->len < MARKER_BYTES)
        return;
    g_string_truncate(loop->held, 0);
    if (loop->paste)
        end_paste(loop);
    else
        loop->paste = g_string_new("");
}

static int on_input(Tickit *tickit G_GNUC_UNUSED, TickitEventFlags flags G_GNUC_UNUSED,
                    void *info G_GNUC_UNUSED, void *data)
{
    Loop *loop = data;
    char bytes[4096];
    const ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
    if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN))
        post(loop, (Event){.kind = EVENT_QUIT});
    for (ssize_t i = 0; i < count; i++)
        take_byte(loop, bytes[i]);
    loop->last_input = g_get_monotonic_time();
    return 1;
}

static void note_signal(int number)
{
    const int saved = errno;
    const char byte = (char)number;
    if (write(signal_pipe[1], &byte, 1) < 0)
        errno = saved;
}

static int on_signal(Tickit *tickit G_GNUC_UNUSED, TickitEventFlags flags G_GNUC_UNUSED,
                     void *info G_GNUC_UNUSED, void *loop)
{
    for (char number = 0; read(signal_pipe[0], &number, 1) == 1;)
        post(loop, (Event){.kind = number == SIGWINCH  ? EVENT_RESIZE
                                   : number == SIGCHLD ? EVENT_CHILD
                                   : number == SIGTSTP ? EVENT_SUSPEND
                                                       : EVENT_QUIT});
    return 1;
}

static int on_wake(Tickit *tickit G_GNUC_UNUSED, TickitEventFlags flags G_GNUC_UNUSED, void *info,
                   void *data)
{
    Loop *loop = data;
    const int descriptor = ((const TickitIOWatchInfo *)info)->fd;
    platform_drain(descriptor);
    if (descriptor == loop->doorbell)
        post(loop, (Event){.kind = EVENT_DOORBELL});
    return 1;
}

/* libtickit aborts on a terminal that lacks strings which it only needs for drawing. */
static const char *terminfo_string(const char *name, const char *value, void *data G_GNUC_UNUSED)
{
    if (strcmp(name, "key_mouse") == 0)
        return NULL;
    return value || g_str_has_prefix(name, "key_") ? value : "";
}

static void handle_signals(void (*handler)(int))
{
    sigset_t none;
    sigemptyset(&none);
    for (size_t i = 0; i < G_N_ELEMENTS(SIGNALS); i++)
        sigaction(SIGNALS[i], &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART},
                  NULL);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

void loop_release_signals(void)
{
    handle_signals(SIG_DFL);
}

Loop *loop_new(int doorbell)
{
    static const struct TickitTerminfoHook HOOK = {.getstr = terminfo_string};
    Loop *loop = g_new(Loop, 1);
    *loop = (Loop){.doorbell = doorbell,
                   .timer = platform_timer_new(),
                   .held = g_string_new(""),
                   .events = g_array_new(FALSE, FALSE, sizeof(Event))};
    loop->decoder = tickit_term_build(&(struct TickitTermBuilder){
        .termtype = g_getenv("TERM"), .open = TICKIT_NO_OPEN, .ti_hook = &HOOK});
    if (!loop->decoder || pipe2(signal_pipe, O_NONBLOCK | O_CLOEXEC) != 0)
        g_error("The event loop can't be set up: %s", g_strerror(errno));
    tickit_term_set_utf8(loop->decoder, true);
    tickit_term_bind_event(loop->decoder, TICKIT_TERM_ON_KEY, 0, on_key, loop);
    tickit_term_bind_event(loop->decoder, TICKIT_TERM_ON_MOUSE, 0, on_mouse, loop);
    loop->tickit = tickit_new_for_term(loop->decoder);
    tickit_watch_io(loop->tickit, STDIN_FILENO, TICKIT_IO_IN | TICKIT_IO_HUP, 0, on_input, loop);
    tickit_watch_io(loop->tickit, signal_pipe[0], TICKIT_IO_IN, 0, on_signal, loop);
    tickit_watch_io(loop->tickit, loop->timer, TICKIT_IO_IN, 0, on_wake, loop);
    if (doorbell >= 0)
        tickit_watch_io(loop->tickit, doorbell, TICKIT_IO_IN, 0, on_wake, loop);
    handle_signals(note_signal);
    return loop;
}

void loop_free(Loop *loop)
{
    while (loop_next(loop))
        continue;
    tickit_unref(loop->tickit);
    if (loop->paste)
        g_string_free(loop->paste, TRUE);
    g_string_free(loop->held, TRUE);
    g_array_unref(loop->events);
    close(loop->timer);
    g_free(loop);
}

/* When to stop waiting for the rest of a sequence: a lone Escape looks like the start of one. */
static Whole input_deadline(Loop *loop)
{
    if (loop->paste || loop->held->len > 0)
        return loop->last_input + (loop->paste ? PASTE_PATIENCE : ESCAPE_PATIENCE);
    const int wait = tickit_term_input_check_timeout_msec(loop->decoder);
    return wait < 0 ? FOREVER : g_get_monotonic_time() + wait * 1000LL;
}

void loop_wait(Loop *loop, Whole deadline)
{
    const Whole patience = input_deadline(loop);
    platform_timer_set(loop->timer, loop->events->len > 0 ? 1 : MAX(1, MIN(deadline, patience)));
    tickit_tick(loop->tickit, TICKIT_RUN_NOSETUP);
    if (g_get_monotonic_time() < input_deadline(loop))
        return;
    if (!loop->paste && loop->held->len == 1)
        post_held_escape(loop);
    pass_on(loop, loop->held->len);
    if (loop->paste)
        end_paste(loop);
}

const Event *loop_next(Loop *loop)
{
    if (loop->delivered > 0)
        g_free(g_array_index(loop->events, Event, loop->delivered - 1).text);
    if (loop->delivered < loop->events->len)
        return &g_array_index(loop->events, Event, loop->delivered++);
    loop->delivered = 0;
    g_array_set_size(loop->events, 0);
    return NULL;
}
