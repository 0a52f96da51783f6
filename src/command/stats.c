/* Commands that change a stat's bandwidth or its maximum. */
#include "command/args.h"
#include "table/harm.h"

static Stat *read_stat(Call *call, const Character *who)
{
    if (arg_more(call))
        return ARG(Stat, call, who->stats, "stat", who);
    const char *health = table_rules(call->scene.table)->health;
    Stat *stat = character_stat(who, health);
    g_autoptr(GPtrArray) names = list_names(who->stats);
    return stat ? stat
                : reject_null(call, "%s has no %s%s", who->name, health,
                              call_keep(call, names_hint(names, "")));
}

static bool read_change(Call *call, Whole *amount)
{
    const char *start = call->at;
    if (!arg_amount(call, amount))
        return false;
    g_autofree char *typed = g_strndup(start, call->at - start);
    if (*amount < 0 && !text_holds(typed, "d"))
        return reject(call, "An amount can't be negative: hit takes away, and heal gives back");
    return *amount <= LIMIT_STAT ||
           reject(call, "The limit for an amount is %s", whole_text(LIMIT_STAT).text);
}

static bool hit(Call *call, Character *who)
{
    Whole amount = 0;
    Stat *stat = read_change(call, &amount) ? read_stat(call, who) : NULL;
    if (stat)
        harm_deal(&call->scene, who, stat, amount);
    return stat != NULL;
}

static bool pass_over_dead(Call *call, const Character *who)
{
    return call->in_group || reject(call, "%s is dead: respawn, or set %s dead false", who->name,
                                    call_keep(call, name_quote(who->name)));
}

static bool heal(Call *call, Character *who)
{
    Whole amount = 0;
    Stat *stat = read_change(call, &amount) ? read_stat(call, who) : NULL;
    if (!stat)
        return false;
    if (who->dead)
        return pass_over_dead(call, who);
    harm_heal(&call->scene, who, stat, amount);
    return true;
}

static bool refill(Call *call, Character *who)
{
    if (who->dead)
        return pass_over_dead(call, who);
    character_refill(who);
    announce(&call->scene, who, "%s is refilled", who->name);
    return true;
}

static bool wear(Call *call, Character *who, bool worn)
{
    Equipment *item = ARG(Equipment, call, who->equipment, "item", who);
    if (!item)
        return false;
    if (item->worn == worn)
        return reject(call, "%s is %s wearing %s", who->name, worn ? "already" : "not", item->name);
    item->worn = worn;
    character_derive(who, table_rules(call->scene.table));
    g_autoptr(GString) maximums = g_string_new("");
    EACH (const Stat, stat, who->stats)
        if (list_find(item->raises, stat->name))
            g_string_append_printf(maximums, "%s%s %lld/%lld", maximums->len ? ", " : ": ",
                                   stat->name, stat->bandwidth, stat->max);
    detail(&call->scene, who, "%s %s %s%s", who->name, worn ? "puts on" : "takes off", item->name,
           maximums->str);
    return true;
}

static bool equip(Call *call, Character *who)
{
    return wear(call, who, true);
}

static bool unequip(Call *call, Character *who)
{
    return wear(call, who, false);
}

static const Command COMMANDS[] = {
    {"hit", "WHO AMOUNT [STAT]",
     "Deal damage, to health unless a stat is named. Dice are rolled once for a list.",
     "hit Odile,Wren 2d6+3", .flags = THEN_NUMBER, .each = hit},
    {"heal", "WHO AMOUNT [STAT]", "Give bandwidth back.", "heal Odile 10 Energy",
     .flags = THEN_NUMBER, .each = heal},
    {"refill", "WHO", "Fill every stat.", "refill party", .each = refill},
    {"equip", "WHO ITEM", "Put an item on. A higher maximum gives no bandwidth.",
     "equip Odile Lodestone", .flags = FOR_PLAYERS, .each = equip},
    {"unequip", "WHO ITEM", "Take an item off. A lower maximum cuts the bandwidth down to it.",
     "unequip Odile Lodestone", .flags = FOR_PLAYERS, .each = unequip},
    {0},
};
const CommandGroup STAT_COMMANDS = {"Stats", COMMANDS};
