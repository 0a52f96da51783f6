#include "ui/terminal/ui.h"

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
    return ui->view->station == STATION_GM;
}

bool ui_fight_is_decided(const Ui *ui)
{
    return ui->view->decided;
}

const SheetView *ui_subject(const Ui *ui)
{
    const Entry *selected = view_entry(ui->view, ui->selected);
    return seat_sheet(ui->seat, ui_is_gm(ui) || (selected && selected->commanded) ? ui->selected
                                                                                  : ui->view->own);
}

const SheetView *ui_overloaded(const Ui *ui)
{
    const SheetView *subject = ui_subject(ui);
    if (subject && subject->excesses->len > 0)
        return subject;
    return ui_is_gm(ui) ? seat_sheet(ui->seat, ui->view->overloaded) : NULL;
}

double ui_sweep(const Ui *ui)
{
    const Clock *clock = &ui->view->clock;
    return clock->deadline
               ? 1 - (double)time_to_tick(clock->deadline, clock->speed, clock->remaining) /
                         TICK_MICROSECONDS
               : 0;
}

void ui_select(Ui *ui, Whole id)
{
    const Entry *chosen = view_entry(ui->view, id);
    if (id != ui->selected && (ui_is_gm(ui) || (chosen && chosen->commanded && chosen->summoner))) {
        ui->scrolls[AREA_SHEET] = (Scroll){.cursor = NO_CHOICE};
        g_clear_pointer(&ui->lookahead, g_free);
    }
    ui->selected = id;

    EACH (const Entry, who, ui->view->entries)
        if (who->id == id && ui->scrolls[AREA_ORDER].cursor != (int)who_at)
            scroll_select(&ui->scrolls[AREA_ORDER], (int)who_at);
}
