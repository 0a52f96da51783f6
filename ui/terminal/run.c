#include "ui/terminal/run.h"

#include "ui/terminal/flash.h"
#include "ui/terminal/pages/page.h"
#include "ui/terminal/terminal.h"

static Whole id_of(const SheetView *sheet)
{
    return sheet ? sheet->id : 0;
}

static Whole next_selection(const Ui *ui, bool own_doing)
{
    const View *view = ui->view;
    const Whole overloaded = id_of(ui_overloaded(ui));
    const bool following = own_doing || (ui->selected == ui->acting && !ui->prompt.open);
    if (own_doing && overloaded && overloaded != ui->overloaded)
        return overloaded;
    if (view->acting && (!ui->selected || (following && view->acting != ui->acting)))
        return view->acting;
    if (view_entry(view, ui->selected) || ui->prompt.open)
        return ui->selected;
    const int last = (int)view->entries->len - 1;
    return last < 0
               ? 0
               : ((const Entry *)view->entries->pdata[MIN(ui->scrolls[AREA_ORDER].cursor, last)])
                     ->id;
}

void ui_catch_up(Ui *ui, bool own_doing)
{
    const bool opening = !ui->view;
    const View *view = ui->view = seat_view(ui->seat);
    const Whole fallen = flash_catch_up(ui, opening);
    if (view_entry(view, view->acting) && view_entry(view, view->acting)->commanded &&
        ui->acting != view->acting)
        terminal_ring();
    ui_select(ui, next_selection(ui, own_doing));
    ui->acting = view->acting;
    ui->overloaded = id_of(ui_overloaded(ui));
    g_clear_pointer(&ui->lookahead, g_free);
    g_clear_pointer(&ui->prompt.preview, g_free);
    pages_catch_up(ui);
    if (fallen && (own_doing || view->own))
        ui->fallen = fallen;
}

static bool run_with(Ui *ui, const char *command, Reply *(*run)(Seat *, const char *, Whole))
{
    /* The command may belong to the View that is about to be replaced. */
    text_set(&ui->asked, command);
    reply_free(ui->reply);
    ui->reply = run(ui->seat, ui->asked, ui->selected);
    ui->scrolls[AREA_LOG].tailing = true;
    ui_catch_up(ui, !ui->reply->error);
    return !ui->reply->error;
}

bool ui_run(Ui *ui, const char *command)
{
    ui->run_key = 0;
    return run_with(ui, command, seat_run);
}

void ui_run_step(Ui *ui, const char *command, const char *trait)
{
    const Whole of = g_str_hash(trait);
    const bool goes_on = ui->run_key > 0 && ui->run_key + 1 == ui->keys && ui->run_of == of;
    ui->run_key = run_with(ui, command, goes_on ? seat_run_instead : seat_run) ? ui->keys : 0;
    ui->run_of = of;
}
