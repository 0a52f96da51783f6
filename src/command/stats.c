/* Commands that change a stat's bandwidth or its maximum. */
#include "command/args.h"
#include "command/names.h"
#include "command/quantities.h"

/* A stat's name, or the start of one, wins over a kind's. */
static bool read_stat_or_kind(Call *call, const Character *who, Act *act)
{
    const GPtrArray *kinds = table_rules(call->scene.table)->damage_kinds;
    GPtrArray *names = call_keep_list(call, list_names(who->stats));
    g_autoptr(GArray) stats = names_matching(names, arg_peek_name(call, names, false).text);
    if (act->kind != ACT_HIT || (stats->len > 0 && !call->completing)) {
        act->name = arg_record_name(call, who->stats, "stat", who);
        return act->name != NULL;
    }
    EACH (const char, kind, kinds)
        texts_add(names, "%s", kind);
    const int index = arg_name(call, names, "stat or kind of damage");
    act->source = index < 0 ? NULL : names->pdata[index];
    return index >= 0;
}

static bool change_stat(Call *call, const Character *who, ActKind kind)
{
    Act act = {kind, .who = who->id};
    const char *start = call->at;
    if (!arg_amount(call, &act.number))
        return false;
    g_autofree char *typed = g_strndup(start, call->at - start);
    if (act.number < 0 && !text_holds(typed, "d"))
        return reject(call, "An amount can't be negative: hit takes away, and heal gives back");
    if (kind != ACT_TEMP && arg_more(call) && !read_stat_or_kind(call, who, &act))
        return false;
    return call_play(call, &act);
}

static bool hit(Call *call, const Character *who)
{
    return change_stat(call, who, ACT_HIT);
}

static bool heal(Call *call, const Character *who)
{
    return change_stat(call, who, ACT_HEAL);
}

static bool temp(Call *call, const Character *who)
{
    return change_stat(call, who, ACT_TEMP);
}

static bool refill(Call *call, const Character *who)
{
    return play(call, ACT_REFILL, .who = who->id);
}

static bool equip(Call *call, const Character *who)
{
    const char *name = arg_record_name(call, who->sheet->equipment, "item", who);
    return name && play(call, ACT_EQUIP, .who = who->id, .name = name);
}

static bool unequip(Call *call, const Character *who)
{
    const char *name = arg_record_name(call, who->sheet->equipment, "item", who);
    return name && play(call, ACT_UNEQUIP, .who = who->id, .name = name);
}

static const Command COMMANDS[] = {
    {"hit", "WHO AMOUNT [STAT | KIND]",
     "Deal damage, to health unless a stat is named. Dice are rolled once for a list.",
     "hit Odile,Wren 2d6+3", .flags = THEN_NUMBER, .each = hit},
    {"heal", "WHO AMOUNT [STAT]", "Give bandwidth back.", "heal Odile 10 Energy",
     .flags = THEN_NUMBER, .each = heal},
    {"temp", "WHO AMOUNT", "Give temporary health. The larger of old and new stays.",
     "temp Odile 5", .flags = THEN_NUMBER, .each = temp},
    {"refill", "WHO", "Fill every stat.", "refill party", .each = refill},
    {"equip", "WHO ITEM", "Put an item on. A higher maximum gives no bandwidth.",
     "equip Odile Lodestone", .flags = FOR_PLAYERS, .each = equip},
    {"unequip", "WHO ITEM", "Take an item off. A lower maximum cuts the bandwidth down to it.",
     "unequip Odile Lodestone", .flags = FOR_PLAYERS, .each = unequip},
    {0},
};
const CommandGroup STAT_COMMANDS = {"Stats", COMMANDS};
