/* The overload chooser. It takes no keys of its own, so it never takes them from a typist. */
#include "ui/panes/panes.h"

static void draw_channel(Ui *ui, Panel *panel, const Character *who, const Ability *ability,
                         int number)
{
    const Channel *channel = FIND(Channel, who->channels, ability->name);
    g_autoptr(GString) costs = g_string_new("");
    EACH (const Stat, stat, who->stats)
        if (channel && stat_excess(stat) > 0 && character_reserved(who, channel, stat->name) > 0)
            text_append(costs, ", ", "%lld %s", character_reserved(who, channel, stat->name),
                        stat->name);
    if (costs->len == 0)
        return;
    Row *row = panel_row(panel);
    row->target.choice = number - 1;
    row_text(row, ROLE_ACCENT, number <= 9 ? ui_format(ui, " %d", number) : "  ");
    row_text(row, ROLE_CHANNEL, " ● ");
    row_field(row, ROLE_STRONG, 16, ability->name);
    row_print(row, ROLE_PLAIN, " frees %s", costs->str);
}

void overload_fill(Ui *ui, Panel *panel)
{
    const Character *who = ui_overloaded(ui);
    panel_title(panel, ui_format(ui, "%s is overloaded", who->name), ROLE_DANGER, "time holds");
    EACH (const Stat, stat, who->stats)
        if (stat_excess(stat) > 0)
            row_print(panel_row(panel), ROLE_DANGER,
                      " %s is %lld over: channel %lld, bandwidth %lld", stat->name,
                      stat_excess(stat), stat->channel, stat->bandwidth);
    EACH (const Ability, ability, who->abilities)
        draw_channel(ui, panel, who, ability, (int)ability_at + 1);
    row_text(panel_row(panel), ROLE_PLAIN,
             who == ui_subject(ui) ? " Press a number, or click, to let one go."
                                   : " Click one to let it go, or ! to use the keys.");
}
