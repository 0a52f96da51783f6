/* One character's stats, abilities, traits and the rest, with only the parts that it has. */
#include "command/report.h"
#include "table/conditions.h"
#include "table/outlook.h"
#include "ui/items.h"
#include "ui/panes/panes.h"

typedef struct {
    Ui *ui;
    Panel *panel;
    const Character *who;
    int name_width, digits;
    int columns;        /* of abilities */
    const Record *knob; /* the trait that + and - turn */
} Sheet;

void stat_draw(Ui *ui, Row *row, const Stat *stat, int digits)
{
    enum { CHANGE_WIDTH = 8, WIDEST_BAR = 60 };
    const int bar = row_room(row) - 2 * digits - 2 - CHANGE_WIDTH;
    row_gauge(row, MIN(bar, WIDEST_BAR),
              gauge_of_stat(stat, &ui->view->world->rules, ui_sweep(ui)));
    row_print(row, ROLE_STRONG, " %*lld", digits, stat->bandwidth);
    row_print(row, ROLE_DIM, "/%-*lld ", digits, stat->max);
    row_text(row, stat->most_loss > 0 ? ROLE_LOSS : ROLE_HEALTH, stat_change_text(stat).text);
    if (stat->channel_at_risk)
        row_text(row, ROLE_DANGER, " !");
}

/* One row for all stats, there even while nothing is on, so that a toggle moves nothing. */
static void draw_channels(const Sheet *sheet)
{
    g_autoptr(GString) text = g_string_new("");
    bool channels = false;
    bool at_risk = false;
    EACH (const Ability, ability, sheet->who->abilities)
        channels = channels || ability_is_channeled(ability);
    EACH (const Stat, stat, sheet->who->stats) {
        if (stat->channel == 0)
            continue;
        const bool over = stat_excess(stat) > 0;
        text_append(text, "; ", "%s: channel %lld · ", stat->name, stat->channel);
        if (stat->channel_at_risk && !over)
            g_string_append(text, "the tick may break it");
        else
            g_string_append_printf(text, "%s %lld", over ? "over by" : "free",
                                   over ? stat_excess(stat) : stat_free_bandwidth(stat));
        at_risk = at_risk || over || stat->channel_at_risk;
    }
    sheet->panel->choice = NO_CHOICE;
    if (channels)
        panel_paragraph(sheet->panel, " ",
                        at_risk     ? ROLE_DANGER
                        : text->len ? ROLE_CHANNEL
                                    : ROLE_DIM,
                        text->len ? text->str : "No channel is on");
}

/* Starts the choice at the pen: its key, its mark and its name. */
static void draw_numbered(const Sheet *sheet, Item item, const char *mark, Role role, int width)
{
    Row *row = &sheet->panel->row;
    const bool chosen = panel_choice(sheet->panel) && sheet->panel->focused;
    row_text(row, ROLE_ACCENT, chosen ? "›" : " ");
    row_repeat(row, ROLE_ACCENT, item.number <= 9 ? '0' + item.number : ' ', 1);
    row_print(row, role, " %s ", mark);
    row->highlighted = chosen;
    row_field(row, role, width, item.record->name);
    row->highlighted = false;
    row_text(row, ROLE_PLAIN, " ");
}

static const char *short_price(Ui *ui, const Ability *ability, Whole rank)
{
    Whole instant = 0;
    Whole channel = 0;
    EACH (const Tally, cost, ability->instant)
        instant += ability_price(ability, cost->value, rank);
    EACH (const Tally, cost, ability->channel)
        channel += ability_price(ability, cost->value, rank);
    if (!ability_is_channeled(ability))
        return ui_format(ui, "%lld", instant);
    return instant ? ui_format(ui, "%lld+ch%lld", instant, channel)
                   : ui_format(ui, "ch %lld", channel);
}

static void draw_ability(const Sheet *sheet, Item item)
{
    const Ability *ability = (const Ability *)item.record;
    const Channel *channel = FIND(Channel, sheet->who->channels, ability->name);
    const Whole paid = channel ? channel->paid_rank : ability->rank;
    const Whole rank = channel ? channel->rank : ability->rank;
    const int column = (item.number - 1) % sheet->columns;
    const int width = sheet->panel->width / sheet->columns;
    Row *row = column == 0 ? panel_plain_row(sheet->panel) : &sheet->panel->row;
    row_pad_to(row, column * width);
    draw_numbered(sheet, item,
                  channel                         ? "●"
                  : ability_is_channeled(ability) ? "○"
                                                  : " ",
                  channel ? ROLE_CHANNEL : ROLE_PLAIN, CLAMP(width - 13, 6, 12));
    if (!row->cells)
        return;
    const int room = (column + 1) * width - row->used;
    const char *price = ui_keep(sheet->ui, ability_price_text(ability, paid));
    const char *full = rank > 1 ? ui_format(sheet->ui, "%s · rank %lld", price, rank) : price;
    const char *fitting = text_width(full) <= room    ? full
                          : text_width(price) <= room ? price
                                                      : short_price(sheet->ui, ability, paid);
    if (sheet->columns == 1 && ability->text && room > text_width(full) + 20)
        fitting = ui_format(sheet->ui, "%s · %s", full, ability->text);
    row_field(row, channel ? ROLE_CHANNEL : ROLE_DIM, room, fitting);
}

static void draw_pool(const Sheet *sheet, Row *row, const Trait *trait, Pool pool, int bar)
{
    const double sweep = ui_sweep(sheet->ui);
    row_text(row, ROLE_DIM, pool == LOW ? "end " : "bur ");
    row_gauge(row, bar, gauge_of_pool(trait, pool, sweep));
    row_print(row, ROLE_PLAIN, " %5s", pool_text(trait, pool, sweep).text);
}

static Role outlook_role(const Trait *trait)
{
    const Outlook *outlook = &trait->outlook;
    if (trait->disabled || (outlook->cost > 0 && outlook->lasts == 0))
        return ROLE_DANGER;
    if (outlook->stalled || (outlook->cost > 0 && outlook->lasts <= 2))
        return ROLE_WARNING;
    return outlook->cost == 0 ? ROLE_DIM : outlook->pool == LOW ? ROLE_ENDURANCE : ROLE_BURST;
}

/* The pool that pays gets the long bar. A trait at rest with nothing to tell takes one row. */
static void draw_trait(const Sheet *sheet, const Trait *trait)
{
    enum { POOL_TEXT = 10, SHORT_BAR = 6, WIDEST_BAR = 56 };
    const Outlook *outlook = &trait->outlook;
    const Pool paying = outlook->cost > 0 ? outlook->pool : LOW;
    const bool knob = &trait->record == sheet->knob;
    Row *row = panel_choice_row(sheet->panel, trait->disabled ? ROLE_DIM : ROLE_PLAIN,
                                sheet->name_width, trait->name);
    row_print(row, trait->selected.intensity > 0 ? ROLE_STRONG : ROLE_DIM, "%2lld",
              trait->selected.intensity);
    row_print(row, ROLE_DIM, "/%-2lld", trait->max_intensity);
    row_text(row, ROLE_ACCENT, knob ? "± " : "  ");
    draw_pool(sheet, row, trait, paying, MIN(row_room(row) - POOL_TEXT, WIDEST_BAR));
    const int end = row->used;
    if (!knob && outlook->zone == ZONE_RECOVERING && outlook->fills_in == 0 && !outlook->stalled &&
        !trait->disabled)
        return;
    row = panel_row(sheet->panel);
    row_print(row, outlook_role(trait), "   %s%s", ui_keep(sheet->ui, outlook_text(trait)),
              trait->overdraft ? " · overdraft" : "");
    const int bar = MIN(end - row->used - POOL_TEXT - 1, end > 60 ? 2 * SHORT_BAR : SHORT_BAR);
    if (bar >= 0) {
        row_pad_to(row, end - POOL_TEXT - bar);
        draw_pool(sheet, row, trait, paying == LOW ? HIGH : LOW, bar);
    }
}

static void draw_equipment(const Sheet *sheet, const Equipment *equipment)
{
    Row *row = panel_choice_row(sheet->panel, ROLE_PLAIN, sheet->name_width, equipment->name);
    row_text(row, equipment->worn ? ROLE_PLAIN : ROLE_DIM,
             equipment->worn ? "● worn" : "○ not worn");
    EACH (const Tally, raise, equipment->raises)
        row_print(row, ROLE_DIM, " · %+lld max %s", raise->value, raise->name);
}

static void draw_condition(const Sheet *sheet, const Condition *condition)
{
    Row *row = panel_choice_row(sheet->panel, ROLE_NOTE, sheet->name_width, condition->name);
    const char *time = ui_keep(sheet->ui, condition_time_text(condition));
    const char *drain = ui_keep(sheet->ui, condition_drain_text(condition));
    row_print(row, ROLE_DIM, "%s%s%s", time, *time && *drain ? " · " : "", drain);
}

static void draw_item(const Sheet *sheet, Item item)
{
    const GPtrArray *stats = sheet->who->stats;
    switch (item.kind) {
    case ITEM_STAT:
        stat_draw(sheet->ui,
                  panel_choice_row(sheet->panel, ROLE_PLAIN, sheet->name_width, item.record->name),
                  (const Stat *)item.record, sheet->digits);
        if (item.record == stats->pdata[stats->len - 1])
            draw_channels(sheet);
        break;
    case ITEM_ABILITY:
        draw_ability(sheet, item);
        break;
    case ITEM_TRAIT:
        draw_trait(sheet, (const Trait *)item.record);
        break;
    case ITEM_MANIFESTATION:
        row_print(panel_choice_row(sheet->panel, ROLE_PLAIN, sheet->name_width, item.record->name),
                  ROLE_DIM, "Bond %lld · %s", ((const Manifestation *)item.record)->bond,
                  TIER_NAMES[((const Manifestation *)item.record)->tier]);
        break;
    case ITEM_EFFECT:
        panel_plain_row(sheet->panel);
        draw_numbered(sheet, item, " ", ROLE_PLAIN, 12);
        row_text(&sheet->panel->row, ROLE_DIM, ((const Effect *)item.record)->text);
        break;
    case ITEM_EQUIPMENT:
        draw_equipment(sheet, (const Equipment *)item.record);
        break;
    case ITEM_CONDITION:
        draw_condition(sheet, (const Condition *)item.record);
        break;
    }
}

static void measure(Sheet *sheet, const GArray *items)
{
    const int height = sheet->panel->box.height - 2;
    const int rows = (int)items->len + 3;
    for (guint i = 0; i < items->len; i++) {
        const Item *item = &g_array_index(items, Item, i);
        if (item->number == 0)
            sheet->name_width = MAX(sheet->name_width, text_width(item->record->name));
    }
    sheet->name_width = MIN(sheet->name_width, sheet->panel->width / 5 + 1);
    EACH (const Stat, stat, sheet->who->stats)
        sheet->digits = MAX(sheet->digits, g_snprintf(NULL, 0, "%lld", stat->max));
    sheet->columns = rows > height && sheet->who->abilities->len > 1 ? 2 : 1;
}

static void draw_title(Ui *ui, Panel *panel, const Character *who)
{
    g_autoptr(GString) note = g_string_new(who->down ? report_health(who) : "");
    const char *status = ui_keep(ui, report_status(who));
    if (*status)
        text_append(note, " · ", "%s", status);
    if (who->armor > 0)
        text_append(note, " · ", "armor %lld", who->armor);
    panel_title(panel, who->name, who->overloaded || who->down ? ROLE_DANGER : ROLE_NOTE,
                note->str);
}

void sheet_fill(Ui *ui, Panel *panel)
{
    const Character *who = ui_subject(ui);
    g_autoptr(GArray) items = items_of(who);
    Sheet sheet = {
        ui, panel, who, .name_width = 6, .digits = 2, .knob = item_nearest(ui, ITEM_TRAIT).record};
    measure(&sheet, items);
    draw_title(ui, panel, who);
    if (who->dead && who->side == SIDE_PARTY)
        panel_paragraph(panel, " ", ROLE_WARNING, "Dead. B builds the next avatar.");
    for (guint i = 0; i < items->len; i++)
        draw_item(&sheet, g_array_index(items, Item, i));
    panel->choice = NO_CHOICE;
    if (who->notes && panel->rows + 2 < panel->box.height - 2) {
        panel_row(panel);
        panel_paragraph(panel, " ", ROLE_DIM, who->notes);
    }
}
