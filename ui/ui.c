#include "ui/ui.h"

#include "ui/pages/pages.h"
#include "ui/terminal.h"

#include <string.h>

Ui *ui_new(Seat *seat)
{
    Ui *ui = g_new(Ui, 1);
    *ui = (Ui){.seat = seat,
               .title = table_title(seat_path(seat)),
               .focus = seat_viewer(seat) > 0 ? AREA_SHEET : AREA_ORDER,
               .prompt = prompt_new(),
               .pages = g_ptr_array_new(),
               .dead = g_array_new(FALSE, FALSE, sizeof(Whole)),
               .scraps = texts_new()};
    ui->scrolls[AREA_LOG].tailing = true;
    ui->scrolls[AREA_SHEET].cursor = NO_CHOICE;
    ui_catch_up(ui, false);
    return ui;
}

static void clear_stills(Ui *ui)
{
    for (Area area = AREA_NONE; area < AREAS; area++)
        still_clear(&ui->stills[area]);
}

void ui_free(Ui *ui)
{
    clear_stills(ui);
    while (page_front(ui))
        page_close(ui);
    job_stop(&ui->host);
    prompt_clear(&ui->prompt);
    g_ptr_array_unref(ui->pages);
    g_ptr_array_unref(ui->scraps);
    g_array_unref(ui->dead);
    g_free(ui->canvas.cells);
    g_free(ui->title);
    g_free(ui->message);
    g_free(ui->lookahead);
    g_free(ui);
}

const char *ui_keep(Ui *ui, char *text)
{
    g_ptr_array_add(ui->scraps, text);
    return text;
}

const char *ui_format(Ui *ui, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return ui_keep(ui, text);
}

const char *ui_word(Ui *ui, const char *name)
{
    return ui_keep(ui, name_quote(name));
}

void ui_say(Ui *ui, Role role, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_free(ui->message);
    ui->message = g_strdup_vprintf(format, arguments);
    ui->message_role = role;
    va_end(arguments);
}

bool ui_is_gm(const Ui *ui)
{
    return ui->view->viewer == VIEWER_GM;
}

const Character *ui_subject(const Ui *ui)
{
    return ui_is_gm(ui) ? view_character(ui->view, ui->selected) : ui->view->own;
}

const Character *ui_overloaded(const Ui *ui)
{
    const Character *subject = ui_subject(ui);
    if (subject && subject->overloaded)
        return subject;
    return ui_is_gm(ui) ? table_overloaded(ui->view->seen) : NULL;
}

double ui_sweep(const Ui *ui)
{
    const LiveClock *clock = &ui->view->clock;
    return clock->deadline ? 1 - (double)clock_remaining(clock) / TICK_MICROSECONDS : 0;
}

void ui_select(Ui *ui, Whole id)
{
    if (id != ui->selected && ui_is_gm(ui)) {
        ui->scrolls[AREA_SHEET] = (Scroll){.cursor = NO_CHOICE};
        g_clear_pointer(&ui->lookahead, g_free);
    }
    ui->selected = id;

    EACH (const Character, who, ui->view->roll_call)
        if (who->id == id && ui->scrolls[AREA_ORDER].cursor != (int)who_at)
            scroll_select(&ui->scrolls[AREA_ORDER], (int)who_at);
}

static Whole id_of(const Character *who)
{
    return who ? who->id : 0;
}

static Whole next_selection(const Ui *ui, bool own_doing)
{
    const View *view = ui->view;
    const Character *overloaded = ui_overloaded(ui);
    const bool following = own_doing || (ui->selected == ui->acting && !ui->prompt.open);
    if (own_doing && overloaded && overloaded->id != ui->overloaded)
        return overloaded->id;
    if (view->acting && (!ui->selected || (following && view->acting->id != ui->acting)))
        return view->acting->id;
    if (view_character(view, ui->selected) || ui->prompt.open)
        return ui->selected;
    const int last = (int)view->roll_call->len - 1;
    return last < 0 ? 0 : id_of(view->roll_call->pdata[MIN(ui->scrolls[AREA_ORDER].cursor, last)]);
}

/* Notes who of the party is dead, and returns one that this seat may respawn and who wasn't. */
static const Character *newly_dead(Ui *ui)
{
    g_autoptr(GArray) before = ui->dead;
    const Character *fallen = NULL;
    ui->dead = g_array_new(FALSE, FALSE, sizeof(Whole));
    EACH (const Character, who, ui->view->characters) {
        if (!who->dead || who->side != SIDE_PARTY || !(ui_is_gm(ui) || who == ui->view->own))
            continue;
        bool known = false;
        for (guint i = 0; i < before->len; i++)
            known = known || g_array_index(before, Whole, i) == who->id;
        fallen = known || fallen ? fallen : who;
        g_array_append_val(ui->dead, who->id);
    }
    return fallen;
}

void ui_catch_up(Ui *ui, bool own_doing)
{
    const bool opening = !ui->view;
    const View *view = ui->view = seat_view(ui->seat);
    clear_stills(ui);
    const Character *fallen = newly_dead(ui);
    if (view->own && view->acting == view->own && ui->acting != view->own->id)
        terminal_ring();
    ui_select(ui, next_selection(ui, own_doing));
    ui->acting = id_of(view->acting);
    ui->overloaded = id_of(ui_overloaded(ui));
    g_clear_pointer(&ui->lookahead, g_free);
    g_clear_pointer(&ui->prompt.preview, g_free);
    pages_catch_up(ui);
    if (fallen && !opening && (own_doing || view->own) && !ui->prompt.open && !page_front(ui))
        builder_open(ui, fallen);
}

static void show_lines(Ui *ui, const char *title, Role role, const char *text)
{
    const char *second = strchr(text, '\n');
    if (second && strchr(second + 1, '\n'))
        text_page_open(ui, title, text);
    else
        ui_say(ui, role, "%s", text);
}

static void show_reply(Ui *ui, const char *line, const Reply *reply)
{
    if (reply->error)
        show_lines(ui, "Refused", ROLE_DANGER, reply->error);
    else if (reply->odds)
        odds_open(ui, reply->odds);
    else if (reply->command->kind == COMMAND_QUERY)
        show_lines(ui, line, ROLE_PLAIN, ui_keep(ui, texts_join(reply->lines, "\n")));
    else if (reply->lines->len > 0 &&
             (reply->command->kind == COMMAND_REQUEST || page_front(ui) || ui_overloaded(ui)))
        ui_say(ui, ROLE_PLAIN, "%s",
               (const char *)reply->lines->pdata[0]); /* the log doesn't show it */
}

bool ui_run(Ui *ui, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autoptr(Reply) reply = seat_run(ui->seat, line, ui->selected);
    ui->scrolls[AREA_LOG].tailing = true;
    ui_catch_up(ui, !reply->error);
    show_reply(ui, line, reply);
    return !reply->error;
}
