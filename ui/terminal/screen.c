/* Runs one screen: waits for events, hands them on, keeps the live clock, and draws. */
#include "ui/terminal/screen.h"

#include "base/ids.h"
#include "ui/terminal/input.h"
#include "ui/terminal/loop.h"
#include "ui/terminal/news.h"
#include "ui/terminal/pages/hosting.h"
#include "ui/terminal/pages/page.h"
#include "ui/terminal/panes/layout.h"
#include "ui/terminal/run.h"
#include "ui/terminal/terminal.h"

enum {
    FRAME_MICROSECONDS = 100000,
    COPY_MICROSECONDS = 20 * 60 * 1000000,
    RETRY_MICROSECONDS = 3000000,
};

typedef struct {
    Ui *ui;
    Whole next_poll, next_try, next_copy;
    bool stale; /* the terminal no longer shows the state */
} Screen;

static Ui *ui_new(Seat *seat)
{
    Ui *ui = g_new(Ui, 1);
    *ui = (Ui){.seat = seat,
               .focus = seat_station(seat) == STATION_PLAYER ? AREA_SHEET : AREA_ORDER,
               .prompt = prompt_new(),
               .offered = g_string_new(""),
               .pages = g_ptr_array_new(),
               .struck = ids_new(),
               .dismissed = ids_new(),
               .scraps = texts_new()};
    ui->scrolls[AREA_LOG].tailing = true;
    ui->scrolls[AREA_SHEET].cursor = NO_CHOICE;
    ui_catch_up(ui, false);
    return ui;
}

static void ui_free(Ui *ui)
{
    while (page_front(ui))
        page_close(ui);
    job_stop(&ui->host);
    prompt_clear(&ui->prompt);
    reply_free(ui->reply);
    g_ptr_array_unref(ui->pages);
    g_ptr_array_unref(ui->scraps);
    g_array_unref(ui->struck);
    g_array_unref(ui->dismissed);
    g_free(ui->canvas.cells);
    record_free((Record *)ui->roll_call);
    g_free(ui->asked);
    g_string_free(ui->offered, TRUE);
    g_free(ui->address);
    g_free(ui->message);
    g_free(ui->lookahead);
    g_free(ui);
}

bool screen_is_possible(GError **error)
{
    return terminal_check(error);
}

static void refresh(Screen *screen)
{
    Seat *seat = screen->ui->seat;
    const bool was_troubled = seat_trouble(seat);
    if (seat_refresh(seat)) {
        ui_catch_up(screen->ui, false);
        screen->stale = true;
        if (seat_trouble(seat) && ui_is_gm(screen->ui))
            ui_say(screen->ui, ROLE_DANGER, "%s", seat_trouble(seat));
        else if (was_troubled)
            g_clear_pointer(&screen->ui->message, g_free);
    }
    screen->next_poll = g_get_monotonic_time() + seat_poll_interval(seat);
}

static void keep_copy(Screen *screen)
{
    g_autoptr(GError) error = NULL;
    screen->next_copy = g_get_monotonic_time() + COPY_MICROSECONDS;
    if (!ui_is_gm(screen->ui) || seat_keep_recent_copy(screen->ui->seat, &error))
        return;
    ui_say(screen->ui, ROLE_WARNING, "No backup could be made: %s", error->message);
    screen->stale = true;
}

/* Over ssh there is no shell to come back from. */
static void suspend(Screen *screen)
{
    if (g_getenv(REMOTE_VARIABLE))
        return;
    seat_attend(screen->ui->seat, false);
    terminal_suspend();
    seat_attend(screen->ui->seat, true);
    refresh(screen);
}

static void handle(Screen *screen, const Input *event)
{
    Ui *ui = screen->ui;
    /* Keys typed ahead of the frame must still find the lists that it would have laid out. */
    if (screen->stale && event->kind <= INPUT_WHEEL &&
        (!ui->prompt.open || layout_is_too_small(ui)))
        layout_draw(ui);
    screen->stale = screen->stale || event->kind != INPUT_DOORBELL;
    switch (event->kind) {
    case INPUT_KEY:
        if (key_among(event->text, "C-z"))
            suspend(screen);
        else if (key_among(event->text, "C-l"))
            terminal_forget();
        else
            input_key(ui, event->text);
        break;
    case INPUT_PASTE:
        input_paste(ui, event->text);
        break;
    case INPUT_CLICK:
    case INPUT_WHEEL:
        input_mouse(ui, event->x, event->y, event->turn);
        break;
    case INPUT_DOORBELL:
        refresh(screen);
        break;
    case INPUT_CHILD:
        hosting_collect(ui);
        pages_catch_up(ui);
        break;
    case INPUT_SUSPEND:
        suspend(screen);
        break;
    case INPUT_CONTINUE:
        terminal_resume();
        break;
    case INPUT_RESIZE:
        terminal_forget();
        break;
    case INPUT_QUIT:
        ui->leaving = true;
        break;
    }
    present_news(ui);
}

static Whole next_tick(const Screen *screen)
{
    const Whole deadline = screen->ui->view->clock.deadline;
    return deadline && ui_is_gm(screen->ui) ? MAX(deadline, screen->next_try) : FOREVER;
}

static void tick(Screen *screen)
{
    Ui *ui = screen->ui;
    g_autoptr(GError) error = NULL;
    if (!seat_tick_live(ui->seat, &error)) {
        ui_say(ui, ROLE_DANGER, "The clock is waiting: %s", error->message);
        screen->next_try = g_get_monotonic_time() + RETRY_MICROSECONDS;
    } else if (screen->next_try) {
        g_clear_pointer(&ui->message, g_free);
        screen->next_try = 0;
    }
    seat_refresh(ui->seat);
    ui_catch_up(ui, !ui->prompt.open);
    screen->stale = true;
}

static void run_once(Screen *screen, Loop *loop)
{
    Ui *ui = screen->ui;
    const bool sweeping = ui->view->clock.deadline != 0;
    if (ui->flash_ends && g_get_monotonic_time() >= ui->flash_ends) {
        ui->flash_ends = 0;
        screen->stale = true;
    }
    if (screen->stale || sweeping) {
        layout_draw(ui);
        terminal_show(&ui->canvas);
        screen->stale = false;
    }
    if (g_get_monotonic_time() >= screen->next_copy)
        keep_copy(screen);
    const Whole next_frame = sweeping || screen->stale ? g_get_monotonic_time() + FRAME_MICROSECONDS
                             : ui->flash_ends          ? ui->flash_ends
                                                       : FOREVER;
    loop_wait(loop, MIN(MIN(next_frame, screen->next_poll), next_tick(screen)));
    for (const Input *event = NULL; !ui->leaving && (event = loop_next(loop));)
        handle(screen, event);
    if (g_get_monotonic_time() >= next_tick(screen))
        tick(screen);
    if (g_get_monotonic_time() >= screen->next_poll)
        refresh(screen);
    present_news(ui);
}

void screen_run(Seat *seat, const char *greeting)
{
    Loop *loop = loop_new(seat_doorbell(seat));
    terminal_open();
    seat_attend(seat, true);
    Screen screen = {ui_new(seat), .next_poll = g_get_monotonic_time() + seat_poll_interval(seat),
                     .stale = true};
    if (seat_doorbell(seat) < 0)
        ui_say(screen.ui, ROLE_WARNING, "%s", NO_DOORBELL);
    else if (greeting)
        ui_say(screen.ui, ROLE_ACCENT, "%s", greeting);
    while (!screen.ui->leaving)
        run_once(&screen, loop);
    terminal_close();
    keep_copy(&screen);
    ui_free(screen.ui);
    loop_free(loop);
}
