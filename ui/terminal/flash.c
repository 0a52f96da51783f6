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

/* The headlines of one move share their time, so each is known by that and its place among them. */
static const Headline *newest_waiting(const Ui *ui, int *count, Whole *mark)
{
    const Headline *newest = NULL;
    Whole made = 0;
    Whole place = 0;
    *count = 0;
    EACH (const Headline, headline, ui->view->headlines) {
        place = headline->made == made ? place + 1 : 0;
        made = headline->made;
        /* The footer offers a player's reaction for as long as it lasts. */
        if (headline->news < (ui_is_gm(ui) ? NEWS_WAITING : NEWS_WHISPER) ||
            made <= ui->seen_until || ids_hold(ui->dismissed, made + place))
            continue;
        ++*count;
        if (!newest || newest->made <= made) {
            newest = headline;
            *mark = made + place;
        }
    }
    return newest;
}

const Headline *news_waiting(const Ui *ui, int *count)
{
    return newest_waiting(ui, count, &(Whole){0});
}

void news_dismiss_one(Ui *ui)
{
    int count = 0;
    Whole mark = 0;
    newest_waiting(ui, &count, &mark);
    if (count > 1)
        ids_add(ui->dismissed, mark);
    else
        news_dismiss_all(ui);
}

void news_dismiss_all(Ui *ui)
{
    ui->seen_until = ui->heard_until;
    g_array_set_size(ui->dismissed, 0);
}
