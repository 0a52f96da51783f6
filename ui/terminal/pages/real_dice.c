#include "ui/terminal/pages/real_dice.h"

#include "base/limits.h"
#include "base/text.h"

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
        g_ptr_array_set_size(given, asker->asking ? (int)given->len - 1 : 0);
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

const char *asker_draw(Ui *ui, const DiceAsker *asker, Panel *panel, const GPtrArray *given,
                       const RealDie *next)
{
    for (guint i = (guint)MAX(0, (int)given->len - (panel->box.height - 6)); i < given->len; i++) {
        const RealDie *die = given->pdata[i];
        Row *row = panel_plain_row(panel);
        row_field(row, ROLE_DIM, MIN(row_room(row) - 7, 44),
                  ui_format(ui, " %s, d%lld", die->name, die->sides));
        row_print(row, ROLE_PLAIN, " %s", die->face ? digits_text(die->face).text : "rolled");
    }
    if (!next->name)
        return NULL;
    const char *name =
        next->handful ? ui_keep(ui, g_strndup(next->name, strrchr(next->name, ',') - next->name))
                      : next->name;
    const char *dice = next->handful ? ui_format(ui, "%lldd%lld", next->handful, next->sides)
                                     : ui_format(ui, "d%lld", next->sides);
    panel_plain_row(panel);
    panel_paragraph(panel, " ", ROLE_ACCENT,
                    ui_format(ui, "%s, %s: %s_", name, dice,
                              asker->typed ? digits_text(asker->typed).text : ""));
    return next->handful ? "Type their sum, or each with a comma. Enter alone has them rolled, and "
                           "Tab all the rest"
                         : "Type its face. Enter alone has it rolled, and Tab all the rest";
}
