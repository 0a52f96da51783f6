#include "ui/terminal/flash.h"

#include "base/ids.h"
#include "base/text.h"

enum { FLASH_MICROSECONDS = 900000 };

Whole flash_catch_up(Ui *ui, bool opening)
{
    const Whole heard = ui->heard_until;
    Whole died = 0;
    if (ui->flash_ends <= g_get_monotonic_time())
        g_array_set_size(ui->struck, 0);
    EACH (const Headline, headline, ui->view->headlines) {
        ui->heard_until = MAX(ui->heard_until, headline->made);
        if (opening || headline->made <= heard)
            continue;
        EACH_IN (const Whole, id, headline->hurt) {
            ids_add(ui->struck, *id);
            ui->flash_ends = g_get_monotonic_time() + FLASH_MICROSECONDS;
        }
        if (!died && (ui_is_gm(ui) || headline->died == ui->view->own))
            died = headline->died;
    }
    if (opening)
        news_dismiss_all(ui);
    return died;
}

bool flash_is_on(const Ui *ui, Whole id)
{
    return ui->flash_ends && ids_hold(ui->struck, id);
}

const Headline *news_waiting(const Ui *ui, int *count)
{
    const Headline *oldest = NULL;
    *count = 0;
    EACH (const Headline, headline, ui->view->headlines) {
        /* The footer offers a player's reaction for as long as it lasts. */
        if (headline->news < (ui_is_gm(ui) ? NEWS_WAITING : NEWS_WHISPER) ||
            headline->made <= ui->seen_until)
            continue;
        oldest = oldest && oldest->made <= headline->made ? oldest : headline;
        ++*count;
    }
    return oldest;
}

void news_dismiss_one(Ui *ui)
{
    const Headline *oldest = news_waiting(ui, &(int){0});
    ui->seen_until = oldest ? oldest->made : ui->seen_until;
}

void news_dismiss_all(Ui *ui)
{
    ui->seen_until = ui->heard_until;
}
