#include "view/sheet/tatha.h"

#include "game/acts/reading.h"
#include "game/acts/uses.h"
#include "game/tatha/channels.h"
#include "view/drafts/act_line.h"
#include "view/sheet/effects.h"
#include "view/sheet/gauges.h"
#include "view/sheet/modifiers.h"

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

static void describe_stat(SheetRow *item, const Describing *describing, const Stat *stat)
{
    const Table *table = describing->sight.table;
    const Character *who = describing->who;
    gauge_from_stat(&item->gauge, who, stat, describing->sight);
    GString *facts = g_string_new("");
    g_string_printf(facts, "%s %lld/%lld", stat->name, stat->bandwidth, stat->max);
    if (stat->channel > 0)
        text_append(facts, " · ", "channel %lld · free %lld", stat->channel,
                    stat_free_bandwidth(stat));
    if (item->gauge.extra > 0)
        text_append(facts, " · ", "temporary %lld", who->temp);
    if (stat->regen_dice)
        text_append(facts, " · ", "regen %s", stat->regen_dice);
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
    SheetView *sheet = describing->sheet;
    g_autoptr(GString) channels = g_string_new("");
    EACH (const Stat, stat, describing->who->stats) {
        SheetRow *item = add_sheet_row(describing, ROW_STAT, SECTION_STATS, stat->name);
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
    EACH (const Ability, ability, describing->who->sheet->abilities)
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

static void summarize(SheetRow *item, const Ability *ability, const Channel *channel)
{
    const Whole rank = channel ? channel->rank : ability->rank;
    g_autofree char *targets = channel ? texts_phrase(channel->targets, "and") : g_strdup("");
    if (ability_unit(ability) == 0)
        return;
    if (*targets)
        texts_add(item->summaries, "%s · on %s", item->use.price, targets);
    if (rank > 1)
        texts_add(item->summaries, "%s · rank %lld", item->use.price, rank);
    texts_add(item->summaries, "%s", item->use.price);
}

static char *act_text(const Ability *ability)
{
    GString *text = g_string_new("");
    if (ability_test(ability))
        g_string_printf(text, "%s%s", ability->save ? "save " : "", ability_test(ability));
    if (ability_does(ability))
        text_append(text, ": ", "%s", ability_does(ability));
    if (ability->otherwise)
        text_append(text, "; ", "otherwise %s", ability->otherwise);
    return g_string_free(text, FALSE);
}

/* "burst 3, enemies only", or "burst (width)" for a size that is worked out. */
static char *area_text(const Ability *ability)
{
    const char *size = ability->area + strcspn(ability->area, " ");
    const bool named = ability->compiled.area->size->has_names;
    const Reach reach = ability_reach(ability);
    return g_strdup_printf("%s %s%s%s%s", AREA_NAMES[ability->compiled.area->shape],
                           named ? "(" : "", size + strspn(size, " "), named ? ")" : "",
                           reach == REACH_ENEMIES  ? ", enemies only"
                           : reach == REACH_ALLIES ? ", allies only"
                                                   : "");
}

/* Its test, clauses and modifiers as they are written; or "". */
static char *formula_text(const Ability *ability)
{
    g_autofree char *act = act_text(ability);
    g_autofree char *gives = gives_text(&ability->gives);
    const Reach reach = ability_reach(ability);
    GString *text = g_string_new("");
    if (reach >= REACH_ALLIES && !ability->area)
        g_string_printf(text, "all %s", REACH_NAMES[reach]);
    if (*act)
        text_append(text, ": ", "%s", act);
    if (*gives)
        text_append(text, " · ", "%s", gives);
    g_autofree char *area = ability->area ? area_text(ability) : NULL;
    const char *const keys[][2] = {{ability->asks ? "asks when " : "when ", ability->when},
                                   {"range ", ability->range},
                                   {"", area},
                                   {"while ", ability->needs},
                                   {"unless ", ability->unless},
                                   {"uses ", ability->uses}};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        if (keys[i][1])
            text_append(text, " · ", "%s%s", keys[i][0], keys[i][1]);
    return g_string_free(text, FALSE);
}

static void offer_relief(SheetRow *item, const Character *who, const Channel *channel)
{
    g_autoptr(GString) freed = g_string_new("");
    EACH (const Stat, stat, who->stats)
        if (stat_excess(stat) > 0 && character_reserved(who, channel, stat) > 0)
            text_append(freed, ", ", "%lld %s", character_reserved(who, channel, stat), stat->name);
    if (freed->len == 0)
        return;
    item->relief.command = g_strdup(item->use.command);
    item->relief.price = g_strdup_printf("frees %s", freed->str);
}

static char *ability_facts(const SheetRow *item, const Ability *ability, const char *effect,
                           const Channel *channel)
{
    if (ability_opens_with_power(ability) && record_shorthand_text(&ability->record))
        return g_strdup_printf("%s: %s", ability->name, effect);
    GString *facts = g_string_new("");
    g_string_printf(facts, "%s: %s · %srank %lld", ability->name, item->use.price,
                    channel ? "on, at " : "", channel ? channel->rank : ability->rank);
    g_autofree char *targets = channel ? texts_phrase(channel->targets, "and") : g_strdup("");
    if (*targets)
        text_append(facts, " · ", "on %s", targets);
    append_tallies(facts, ability->variables, "", "up to ");
    append_tallies(facts, ability->restrictions, "restriction ", "up to ");
    append_tallies(facts, ability->raises, "max ", "+");
    if (*effect)
        text_append(facts, " · ", "%s", effect);
    if (ability->text)
        text_append(facts, " · ", "%s", ability->text);
    return g_string_free(facts, FALSE);
}

void describe_ability(SheetRow *item, const Describing *describing, const Ability *ability)
{
    const Table *table = describing->sight.table;
    const Character *who = describing->who;
    const Manifestation *source = ability_source(who, ability);
    const Channel *channel =
        ability_is_channeled(ability) ? FIND(Channel, who->channels, ability->name) : NULL;
    g_autofree char *formula = formula_text(ability);
    Reading reading;
    reading_of_ability(&reading, table, who, ability, NULL);
    g_autofree char *effect = ability_words(&reading);
    item->use.price = ability_price_text(ability, channel ? channel->paid_rank : ability->rank);
    item->source = source ? g_strdup(source->name) : NULL;
    item->toggles = ability_is_channeled(ability);
    item->on = channel != NULL;
    item->shapes = ability->variables->len + ability->restrictions->len > 0;
    if (ability->when)
        item->prompting = ability->asks ? PROMPTING_REACTION : PROMPTING_TRIGGER;
    item->waits =
        !channel && !ability_is_open_to(describing->sight.viewer, table, who, ability, NULL);
    item->text = g_strdup(ability->text);
    item->effect = *effect ? g_strdup(effect) : NULL;
    item->caution = ability_caution(&reading);
    summarize(item, ability, channel);
    g_ptr_array_add(item->lines, ability_facts(item, ability, formula, channel));
    if (ability_announces(ability))
        texts_add(item->lines, "What no rule plays is announced, and the GM's to play");

    GError *obstacle = NULL;
    const ActKind kind = channel ? ACT_DROP : source ? ACT_POWER : ACT_USE;
    offer_set(&item->use, table,
              &(Act){kind, who->id, .name = ability->name, .source = item->source},
              channel || ability_reach(ability) == REACH_SELF ||
                      (ability->when && !when_has_other(ability->compiled.when->kind))
                  ? ASKS_NOTHING
                  : ASKS_TARGET);
    if (channel)
        offer_relief(item, who, channel);
    else if (!ability_is_open_to(describing->sight.viewer, table, who, ability, &obstacle) ||
             !ability_can_use(table, who, ability, ability->rank, &obstacle))
        offer_bar(&item->use, obstacle);
}

void describe_abilities(Describing *describing)
{
    EACH (const Ability, ability, describing->who->sheet->abilities) {
        SheetRow *item = add_sheet_row(describing, ROW_ABILITY, SECTION_ABILITIES, ability->name);
        item->number = ++describing->numbered;
        describe_ability(item, describing, ability);
    }
}

void describe_equipment(Describing *describing)
{
    EACH (const Equipment, equipment, describing->who->sheet->equipment) {
        SheetRow *item =
            add_sheet_row(describing, ROW_EQUIPMENT, SECTION_EQUIPMENT, equipment->name);
        GString *facts = g_string_new(equipment->worn ? "worn" : "not worn");
        append_tallies(facts, equipment->raises, "max ", "+");
        g_autofree char *gives = gives_text(&equipment->gives);
        if (*gives)
            text_append(facts, " · ", "%s", gives);
        item->toggles = true;
        item->on = equipment->worn;
        texts_add(item->lines, "%s: %s", equipment->name, facts->str);
        g_string_free(facts, TRUE);
        texts_add(item->summaries, "%s", equipment->worn ? "worn" : "not worn");
        g_autofree char *raises = raises_words(equipment->raises);
        g_autofree char *modifiers = influence_words(
            describing->sight.table, &(Influence){&equipment->gives, .owner = describing->who});
        item->effect = g_strconcat(raises, *raises && *modifiers ? " · " : "", modifiers, NULL);
        offer_set(&item->use, describing->sight.table,
                  &(Act){equipment->worn ? ACT_UNEQUIP : ACT_EQUIP, describing->who->id,
                         .name = equipment->name},
                  ASKS_NOTHING);
    }
}
