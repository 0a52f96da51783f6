#include "ui/terminal/input.h"
#include "ui/terminal/items.h"
#include "ui/terminal/keyboard.h"
#include "ui/terminal/keys.h"
#include "ui/terminal/pages/map.h"
#include "ui/terminal/pages/page.h"
#include "ui/terminal/panes/layout.h"

#include <string.h>

/* Once a letter has done nothing, those that follow it are the rest of a word. */
static bool swallow_stray(Ui *ui, const char *key)
{
    ui->strayed = ui->strayed && key_text(key);
    if (ui->strayed)
        ui_say(ui, ROLE_WARNING, "This page takes no typing; an arrow or Escape goes on");
    return ui->strayed;
}

static bool scroll_page(Ui *ui, Page *page, const char *key)
{
    const bool aside = key_among(key, "S-Up S-Down J K") ||
                       (page->kind->hosts_play && key_among(key, "PageUp PageDown"));
    if (!page->kind->fill_aside || !aside)
        return scroll_press(&page->scroll, key);
    scroll_slide(&ui->scrolls[AREA_ASIDE], key_among(key, "S-Up K PageUp") ? -3 : 3);
    return true;
}

static bool page_press(Ui *ui, const char *key)
{
    Page *page = page_front(ui);
    const bool searchable = page->kind->searchable;
    if (page->searching && !(page->kind->search_chooses && key_among(key, "Enter")))
        return page_press_in_search(page, key);
    if (page->kind->press && page->kind->press(ui, page, key))
        return true;
    if (swallow_stray(ui, key))
        return true;
    key = searchable || page->kind->type ? key : keyboard_latin(key);
    const Action *own = action_for(ui, page->kind->actions, key);
    const Action *general = action_for(ui, MAIN_ACTIONS, key);
    /* Typing a name must never do anything else. */
    const bool typed = key_text(key) && !own && !key_among(key, ": ?");
    if (own)
        action_take(ui, own, key);
    else if (typed && searchable)
        page_start_search(page, key_among(key, "/ Space") ? "" : key_text(key));
    else if (typed && page->kind->type)
        page->kind->type(ui, key);
    else if (key_among(key, "Escape q C-c"))
        page_close(ui);
    else if (scroll_page(ui, page, key))
        return true;
    else if (general && (general->on_pages || page->kind->hosts_play) &&
             (!typed || page_takes_main_keys(page)))
        action_take(ui, general, key);
    else {
        ui->strayed = g_unichar_isalpha(g_utf8_get_char(key)) && typed;
        return false;
    }
    return true;
}

/* The first click selects, and a second one chooses. */
static void page_click(Ui *ui, int choice)
{
    Page *page = page_front(ui);
    if (!page)
        return;
    const Action *toggle = action_for(ui, page->kind->actions, "Space");
    const Action *enter = action_for(ui, page->kind->actions, "Enter");
    const Action *action = toggle ? toggle : page->scroll.cursor == choice ? enter : NULL;
    page->searching = false;
    scroll_select(&page->scroll, choice);
    if (page->kind->press)
        page->kind->press(ui, page, "Click");
    if (action)
        action_take(ui, action, "Enter");
}

static void explain_idle_key(Ui *ui, const char *key)
{
    if (keyboard_azerty_digit(key))
        ui_say(ui, ROLE_WARNING, "%s does nothing here. For %c on an AZERTY keyboard, hold Shift",
               key, keyboard_azerty_digit(key));
    else if (page_front(ui) && key_text(key) && action_for(ui, MAIN_ACTIONS, key))
        ui_say(ui, ROLE_WARNING, "%s is a key of the main screen; Escape goes back there", key);
    else if (g_ascii_isupper(*key) && !key[1])
        ui_say(ui, ROLE_WARNING, "Capital %s does nothing here. Is Caps Lock on?", key);
    else if (key_text(key))
        ui_say(ui, ROLE_WARNING, "%s does nothing here; ? lists the keys", key);
}

/* With Caps Lock on, H hosts where h would have healed. */
static void warn_of_capital(Ui *ui, const char *key)
{
    const char small[] = {g_ascii_tolower(*key), '\0'};
    const Action *meant =
        g_ascii_isupper(*key) && !key[1] ? action_for(ui, MAIN_ACTIONS, small) : NULL;
    /* A roll call is wanted in every fight, though a narrow footer has no room for its key. */
    const bool expected = strchr(ui->offered->str, *key) || *key == 'S';
    if (meant && meant->hint && !ui->message && !ui->prompt.open && !expected)
        ui_say(ui, ROLE_DIM, "For %s instead, press %s without Caps Lock", meant->hint, small);
}

static bool press_on_panes(Ui *ui, const char *key)
{
    const Action *action = action_for(ui, MAIN_ACTIONS, key);
    if (action) {
        action_take(ui, action, key);
        warn_of_capital(ui, key);
    }
    for (const Action *closed = MAIN_ACTIONS; !action && closed->keys; closed++)
        if (key_among(key, closed->keys))
            ui_say(ui, ROLE_WARNING,
                   ui->view->station == STATION_WATCHER ? "This screen only watches"
                                                        : "That key is the GM's");
    return action != NULL;
}

static bool press(Ui *ui, const char *key)
{
    /* Nobody can see what a key would act on. */
    if (layout_is_too_small(ui)) {
        ui->leaving = key_among(keyboard_latin(key), "q Q C-c");
        return true;
    }
    if (ui->prompt.open)
        return prompt_press(ui, key);
    const bool taken =
        page_front(ui) ? page_press(ui, key) : press_on_panes(ui, keyboard_latin(key));
    if (!taken && !ui->message)
        explain_idle_key(ui, keyboard_latin(key));
    return taken;
}

void input_key(Ui *ui, const char *key)
{
    ui->keys++;
    g_clear_pointer(&ui->message, g_free);
    /* Escape with another key hard on its heels arrives as that key with Alt. */
    if (!press(ui, key) && g_str_has_prefix(key, "M-") && key[2]) {
        press(ui, "Escape");
        press(ui, key + 2);
    }
}

void input_paste(Ui *ui, const char *text)
{
    if (layout_is_too_small(ui))
        return;
    g_autofree char *trimmed = g_strdup(text);
    for (char *end = trimmed + strlen(trimmed);
         end > trimmed && (end[-1] == '\n' || end[-1] == '\r');)
        *--end = '\0';
    g_autofree char *line = text_printable(trimmed);
    Page *page = page_front(ui);
    g_clear_pointer(&ui->message, g_free);
    if (page && page->searching && !ui->prompt.open)
        page_search_for(ui, line);
    else if (ui->view->station != STATION_WATCHER)
        prompt_paste(ui, line);
}

/* A click toggles what can be toggled back; anything else takes a second one. */
static void click_sheet(Ui *ui, int choice)
{
    const bool again = ui->focus == AREA_SHEET && ui->scrolls[AREA_SHEET].cursor == choice;
    ui->focus = AREA_SHEET;
    scroll_select(&ui->scrolls[AREA_SHEET], choice);
    g_clear_pointer(&ui->lookahead, g_free);
    const SheetRow *item = sheet_row_at_cursor(ui);
    if (item && (again || (item->kind == ROW_ABILITY && item->toggles)))
        sheet_row_use(ui, item);
}

static void click(Ui *ui, Target target)
{
    const View *view = ui->view;
    const SheetRow *channel = sheet_numbered(ui_overloaded(ui), target.choice + 1);
    if (target.area == AREA_MAP && !page_front(ui)) {
        map_click_from_outside(ui, target.choice);
    } else if (target.area == AREA_MAP && page_front(ui)->kind->click_space) {
        page_front(ui)->kind->click_space(ui, page_front(ui), target.choice);
    } else if (target.area == AREA_PAGE) {
        page_click(ui, target.choice);
    } else if (target.area == AREA_SHEET) {
        click_sheet(ui, target.choice);
    } else if (target.area == AREA_OVERLOAD && channel) {
        offer_take(ui, &channel->relief);
    } else if ((target.area == AREA_ORDER || target.area == AREA_PARTY) &&
               (guint)target.choice < view->entries->len) {
        ui->focus = AREA_ORDER;
        ui_select(ui, ((const Entry *)view->entries->pdata[target.choice])->id);
    }
}

void input_mouse(Ui *ui, int x, int y, int turn)
{
    enum { WHEEL_ROWS = 3 };
    const Cell *cell = canvas_cell(&ui->canvas, x, y);
    if (!cell || layout_is_too_small(ui))
        return;
    const Target target = cell->target;
    if (!turn && target.area == AREA_LOG && !ui->prompt.open) {
        ui->shows_working = !ui->shows_working;
    } else if (turn) {
        scroll_slide(target.area == AREA_PAGE && page_front(ui) ? &page_front(ui)->scroll
                                                                : &ui->scrolls[target.area],
                     turn * WHEEL_ROWS);
    } else if (!ui->prompt.open && target.choice != NO_CHOICE) {
        g_clear_pointer(&ui->message, g_free);
        click(ui, target);
    }
}
