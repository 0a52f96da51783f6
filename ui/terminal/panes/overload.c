#include "ui/terminal/panes/overload.h"

int overload_rows(const SheetView *who)
{
    int rows = (int)who->excesses->len + 1;
    EACH (const SheetRow, item, who->items)
        rows += item->relief.command != NULL;
    return rows;
}

static void draw_channel(Ui *ui, Row *row, const SheetRow *channel)
{
    row->target.choice = (int)channel->number - 1;
    row_text(row, ROLE_ACCENT, ui_format(ui, "%2lld", channel->number));
    row_text(row, ROLE_CHANNEL, " ● ");
    row_field(row, ROLE_STRONG, 16, channel->name);
    row_print(row, ROLE_PLAIN, " %s", channel->relief.price);
}

void overload_fill(Ui *ui, Panel *panel)
{
    const SheetView *who = ui_overloaded(ui);
    panel_title(panel, ui_format(ui, "%s is overloaded", who->name), ROLE_DANGER, "time holds");
    EACH (const char, excess, who->excesses)
        row_print(panel_row(panel), ROLE_DANGER, " %s", excess);
    EACH (const SheetRow, item, who->items)
        if (item->relief.command)
            draw_channel(ui, panel_row(panel), item);
    row_text(panel_row(panel), ROLE_PLAIN,
             who == ui_subject(ui) ? " Press a number, or click, to let one go."
                                   : " Click one to let it go, or ! to use the keys.");
}
