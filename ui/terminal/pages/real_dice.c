#include "ui/terminal/pages/real_dice.h"

#include "base/limits.h"
#include "base/text.h"

/* "Pim's save, d20", or for a whole handful, "The damage, 8d6". */
static const char *label_of(Ui *ui, const RealDie *die, bool as_handful)
{
    if (!as_handful)
        return ui_format(ui, "%s, d%lld", die->name, die->sides);
    return ui_format(ui, "%.*s, %lldd%lld", (int)(strrchr(die->name, ',') - die->name), die->name,
                     die->handful, die->sides);
}

/* How many dice from this place make one handful that was all typed, or all left; or else 1. */
static guint dice_together(const GPtrArray *given, guint place)
{
    const RealDie *first = given->pdata[place];
    for (guint i = place; i < place + first->handful; i++)
        if (i >= given->len || !((const RealDie *)given->pdata[i])->face != !first->face)
            return 1;
    return (guint)MAX(first->handful, 1);
}

/* A handful is shown as its sum, as its faces may never have been typed. Returns how many it drew.
 */
static guint draw_given(Ui *ui, Panel *panel, const GPtrArray *given, guint place)
{
    const guint count = dice_together(given, place);
    Whole sum = 0;
    for (guint i = place; i < place + count; i++)
        sum += ((const RealDie *)given->pdata[i])->face;
    Row *row = panel_plain_row(panel);
    row_text(row, ROLE_PLAIN, " ");
    row_field(row, ROLE_DIM, MIN(row_room(row) - 7, 44),
              label_of(ui, given->pdata[place], count > 1));
    row_print(row, ROLE_PLAIN, " %s", sum ? digits_text(sum).text : "rolled");
    return count;
}

/* Takes back what one answer gave. */
static void take_back(GPtrArray *given)
{
    guint last = 0;
    for (guint place = 0; place < given->len; place += dice_together(given, place))
        last = place;
    g_ptr_array_set_size(given, (int)last);
}

AskerStep asker_press(Ui *ui, DiceAsker *asker, GPtrArray *given, const RealDie *next,
                      const char *key)
{
    g_autoptr(GError) error = NULL;
    if (g_ascii_isdigit(*key) && asker->typed < LIMIT_STAT) {
        asker->typed = asker->typed * 10 + *key - '0';
    } else if (key_among(key, "Backspace") && (asker->typed > 0 || given->len == 0)) {
        asker->typed /= 10;
    } else if (key_among(key, "Backspace Escape")) {
        asker->asking = !key_among(key, "Escape");
        if (asker->asking)
            take_back(given);
        else
            g_ptr_array_set_size(given, 0);
        asker->typed = 0;
        return ASKER_CHANGED;
    } else if (key_among(key, "Enter Tab") || (key_among(key, ", Space") && asker->typed > 0)) {
        const bool gives = asker->typed > 0 || key_among(key, "Enter");
        if (gives && !real_dice_give(given, next, asker->typed, !key_among(key, ", Space"), &error))
            ui_say(ui, ROLE_WARNING, "%s", error->message);
        asker->typed = 0;
        return error ? ASKER_WAITS : key_among(key, "Tab") ? ASKER_DONE : ASKER_CHANGED;
    }
    return ASKER_WAITS;
}

void asker_draw(Ui *ui, const DiceAsker *asker, Page *page, Panel *panel, const GPtrArray *given,
                const RealDie *next)
{
    /* These are only shown: asker_press takes every key. */
    static const Action KEYS[] = {
        {"Enter", "enter", "next die", .audience = FOR_ACTORS},
        {"Tab", "tab", "roll the rest", .audience = FOR_ACTORS},
        {"Backspace", "backspace", "last die", .audience = FOR_ACTORS},
        {0},
    };
    page->keys = KEYS;
    for (guint i = (guint)MAX(0, (int)given->len - (panel->box.height - 6)); i < given->len;)
        i += draw_given(ui, panel, given, i);
    if (!next->name)
        return;
    panel_plain_row(panel);
    panel_paragraph(panel, " ", ROLE_ACCENT,
                    ui_format(ui, "%s: %s_", label_of(ui, next, next->handful > 0),
                              asker->typed ? digits_text(asker->typed).text : ""));
    page->advice = next->handful
                       ? "Type their sum, or each face with a comma. Enter alone has them rolled"
                       : "Type its face. Enter alone has it rolled";
}
