/* Routes keys, pastes and the mouse. */
#include "ui/actions.h"
#include "ui/items.h"
#include "ui/keyboard.h"
#include "ui/pages/pages.h"
#include "ui/panes/panes.h"

bool action_is_open(const Ui *ui, const Action *action)
{
    return action->audience & (ui_is_gm(ui)                         ? FOR_GM
                               : ui->view->viewer == VIEWER_WATCHER ? FOR_WATCHER
                                                                    : FOR_PLAYER);
}

const Action *action_for(const Ui *ui, const Action *actions, const char *key)
{
    for (const Action *action = actions; action && action->keys; action++)
        if (key_among(key, action->keys) && action_is_open(ui, action))
            return action;
    return NULL;
}

void action_take(Ui *ui, const Action *action, const char *key)
{
    const Character *who = ui_subject(ui);
    if (action->about_subject && !who)
        ui_say(ui, ROLE_WARNING,
               ui_is_gm(ui) ? "Nobody is at the table yet: a adds someone"
                            : "Your character is no longer at the table");
    else if (action->run)
        action->run(ui, key);
    else if (action->command)
        ui_run(ui, "%s", action->command);
    else
        prompt_open(ui,
                    action->about_subject
                        ? ui_format(ui, "%s%s ", action->prompt, ui_word(ui, who->name))
                        : action->prompt,
                    "");
}

static void explain_idle_key(Ui *ui, const char *key)
{
    if (keyboard_azerty_digit(key))
        ui_say(ui, ROLE_WARNING, "%s does nothing here. For %c on an AZERTY keyboard, hold Shift",
               key, keyboard_azerty_digit(key));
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
    if (meant && !ui->message)
        ui_say(ui, ROLE_DIM, "That was a capital %s. For %s, turn Caps Lock off", key, meant->hint);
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
                   ui->view->viewer == VIEWER_WATCHER ? "This screen only watches"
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
    g_clear_pointer(&ui->message, g_free);
    /* Escape with another key hard on its heels arrives as that key with Alt. */
    if (!press(ui, key) && g_str_has_prefix(key, "M-") && key[2]) {
        press(ui, "Escape");
        press(ui, key + 2);
    }
}

void input_paste(Ui *ui, const char *text)
{
    g_autofree char *trimmed = g_strdup(text);
    for (char *end = trimmed + strlen(trimmed);
         end > trimmed && (end[-1] == '\n' || end[-1] == '\r');)
        *--end = '\0';
    g_autofree char *line = text_printable(trimmed);
    Page *page = page_front(ui);
    g_clear_pointer(&ui->message, g_free);
    if (page && page->searching && !ui->prompt.open)
        page_search_for(ui, line);
    else if (ui->view->viewer != VIEWER_WATCHER)
        prompt_paste(ui, line);
}

/* A click toggles what can be toggled back; anything else takes a second one. */
static void click_sheet(Ui *ui, int choice)
{
    const bool again = ui->focus == AREA_SHEET && ui->scrolls[AREA_SHEET].cursor == choice;
    ui->focus = AREA_SHEET;
    scroll_select(&ui->scrolls[AREA_SHEET], choice);
    g_clear_pointer(&ui->lookahead, g_free);
    const Item item = item_at_cursor(ui);
    if (item.record && (again || (item.kind == ITEM_ABILITY &&
                                  ability_is_channeled((const Ability *)item.record))))
        item_use(ui, ui_subject(ui), item);
}

static void click(Ui *ui, Target target)
{
    const View *view = ui->view;
    const Character *overloaded = ui_overloaded(ui);
    if (target.area == AREA_PAGE) {
        page_click(ui, target.choice);
    } else if (target.area == AREA_SHEET) {
        click_sheet(ui, target.choice);
    } else if (target.area == AREA_OVERLOAD && overloaded) {
        item_use(ui, overloaded, item_numbered(overloaded, target.choice + 1));
    } else if ((target.area == AREA_ORDER || target.area == AREA_PARTY) &&
               (guint)target.choice < view->roll_call->len) {
        ui->focus = AREA_ORDER;
        ui_select(ui, ((const Character *)view->roll_call->pdata[target.choice])->id);
    }
}

void input_mouse(Ui *ui, int x, int y, int turn)
{
    enum { WHEEL_ROWS = 3 };
    const Cell *cell = canvas_cell(&ui->canvas, x, y);
    if (!cell)
        return;
    const Target target = cell->target;
    if (turn) {
        scroll_slide(target.area == AREA_PAGE && page_front(ui) ? &page_front(ui)->scroll
                                                                : &ui->scrolls[target.area],
                     turn * WHEEL_ROWS);
    } else if (!ui->prompt.open && target.choice != NO_CHOICE) {
        g_clear_pointer(&ui->message, g_free);
        click(ui, target);
    }
}
