#include "view/sheet_tatha.h"

#include "game/tatha/channels.h"
#include "view/act_line.h"
#include "view/gauges.h"

static void append_channel(GString *text, const Stat *stat, bool at_risk)
{
    text_append(text, "; ", "%s: channel %lld · ", stat->name, stat->channel);
    if (stat_excess(stat) > 0)
        g_string_append_printf(text, "over by %lld", stat_excess(stat));
    else if (at_risk)
        g_string_append(text, "the tick may break it");
    else
        g_string_append_printf(text, "free %lld", stat_free_bandwidth(stat));
}

static void describe_stat(Item *item, const Describing *describing, const Stat *stat)
{
    const Table *table = describing->sight.table;
    const Character *who = describing->who;
    gauge_from_stat(&item->gauge, who, stat, table_rules(table));
    GString *facts = g_string_new("");
    g_string_printf(facts, "%s %lld/%lld", stat->name, stat->bandwidth, stat->max);
    if (stat->channel > 0)
        text_append(facts, " · ", "channel %lld · free %lld", stat->channel,
                    stat_free_bandwidth(stat));
    if (stat->regen > 0)
        text_append(facts, " · ", "regen %lld", stat->regen);
    g_ptr_array_add(item->lines, g_string_free(facts, FALSE));
    if (describing->sight.viewer != VIEWER_GM)
        return;
    g_autofree char *word = name_quote(stat->name);
    offer_set(&item->use, table, &(Act){ACT_HIT, who->id, .number = UNSET}, ASKS_WORDS);
    item->use.tail = g_strconcat(" ", word, NULL);
}

void describe_stats(Describing *describing)
{
    Sheet *sheet = describing->sheet;
    g_autoptr(GString) channels = g_string_new("");
    EACH (const Stat, stat, describing->who->stats) {
        Item *item = add_item(describing, ITEM_STAT, SECTION_STATS, stat->name);
        describe_stat(item, describing, stat);
        if (stat->channel == 0)
            continue;
        append_channel(channels, stat, item->gauge.at_risk);
        sheet->channel_alarm =
            MAX(sheet->channel_alarm,
                stat_excess(stat) > 0 || item->gauge.at_risk ? ALARM_DANGER : ALARM_NONE);
        if (stat_excess(stat) > 0)
            texts_add(sheet->excesses, "%s is %lld over: channel %lld, bandwidth %lld", stat->name,
                      stat_excess(stat), stat->channel, stat->bandwidth);
    }
    EACH (const Ability, ability, describing->who->abilities)
        if (ability_is_channeled(ability))
            text_set(&sheet->channels, channels->len ? channels->str : "No channel is on");
}

static void append_tallies(GString *text, const GPtrArray *tallies, const char *before,
                           const char *between)
{
    EACH (const Tally, tally, tallies)
        text_append(text, " · ", "%s%s %s%lld", before, tally->name,
                    tally->value < 0 ? "" : between, tally->value);
}

static char *short_price(const Ability *ability, Whole rank)
{
    Whole instant = 0;
    Whole channel = 0;
    EACH (const Tally, cost, ability->instant)
        instant += ability_price(ability, cost->value, rank);
    EACH (const Tally, cost, ability->channel)
        channel += ability_price(ability, cost->value, rank);
    if (!ability_is_channeled(ability))
        return g_strdup_printf("%lld", instant);
    return instant ? g_strdup_printf("%lld+ch%lld", instant, channel)
                   : g_strdup_printf("ch %lld", channel);
}

static void offer_relief(Item *item, const Character *who, const Channel *channel)
{
    g_autoptr(GString) freed = g_string_new("");
    EACH (const Stat, stat, who->stats)
        if (stat_excess(stat) > 0 && character_reserved(who, channel, stat->name) > 0)
            text_append(freed, ", ", "%lld %s", character_reserved(who, channel, stat->name),
                        stat->name);
    if (freed->len == 0)
        return;
    item->relief.command = g_strdup(item->use.command);
    item->relief.price = g_strdup_printf("frees %s", freed->str);
}

static void describe_ability(Item *item, const Describing *describing, const Ability *ability)
{
    const Character *who = describing->who;
    const Channel *channel = FIND(Channel, who->channels, ability->name);
    const Whole paid = channel ? channel->paid_rank : ability->rank;
    const Whole rank = channel ? channel->rank : ability->rank;
    char *price = item->use.price = ability_price_text(ability, paid);
    item->toggles = ability_is_channeled(ability);
    item->on = channel != NULL;
    item->shapes = ability->variables->len + ability->restrictions->len > 0;
    item->text = g_strdup(ability->text);
    if (rank > 1)
        texts_add(item->summaries, "%s · rank %lld", price, rank);
    texts_add(item->summaries, "%s", price);
    g_ptr_array_add(item->summaries, short_price(ability, paid));

    GString *facts = g_string_new("");
    g_string_printf(facts, "%s: %s · %srank %lld", ability->name, price, channel ? "on, at " : "",
                    rank);
    append_tallies(facts, ability->variables, "", "up to ");
    append_tallies(facts, ability->restrictions, "restriction ", "up to ");
    append_tallies(facts, ability->raises, "max ", "+");
    if (item->text)
        text_append(facts, " · ", "%s", item->text);
    g_ptr_array_add(item->lines, g_string_free(facts, FALSE));

    GError *obstacle = NULL;
    offer_set(&item->use, describing->sight.table,
              &(Act){channel ? ACT_DROP : ACT_USE, who->id, .name = ability->name}, ASKS_NOTHING);
    if (channel)
        offer_relief(item, who, channel);
    else if (!ability_can_use(who, ability, ability->rank, &obstacle))
        offer_bar(&item->use, obstacle);
}

void describe_abilities(Describing *describing)
{
    EACH (const Ability, ability, describing->who->abilities) {
        Item *item = add_item(describing, ITEM_ABILITY, SECTION_ABILITIES, ability->name);
        item->number = ++describing->numbered;
        describe_ability(item, describing, ability);
    }
}

void describe_equipment(Describing *describing)
{
    EACH (const Equipment, equipment, describing->who->equipment) {
        Item *item = add_item(describing, ITEM_EQUIPMENT, SECTION_EQUIPMENT, equipment->name);
        GString *facts = g_string_new(equipment->worn ? "worn" : "not worn");
        append_tallies(facts, equipment->raises, "max ", "+");
        item->toggles = true;
        item->on = equipment->worn;
        texts_add(item->lines, "%s: %s", equipment->name, facts->str);
        g_ptr_array_add(item->summaries, g_string_free(facts, FALSE));
        offer_set(&item->use, describing->sight.table,
                  &(Act){equipment->worn ? ACT_UNEQUIP : ACT_EQUIP, describing->who->id,
                         .name = equipment->name},
                  ASKS_NOTHING);
    }
}
