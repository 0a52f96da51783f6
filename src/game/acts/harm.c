#include "game/acts/harm.h"

#include "base/limits.h"
#include "game/acts/damage.h"

static Stat *stat_meant(Scene *scene, Character *who, const Act *act)
{
    const char *name = act->name ? act->name : table_rules(scene->table)->health;
    Stat *stat = character_stat(who, name);
    if (act->number > LIMIT_STAT)
        return refuse_null(scene, "The limit for an amount is %s", whole_text(LIMIT_STAT).text);
    if (stat)
        return stat;
    g_autoptr(GPtrArray) names = list_names(who->stats);
    g_autofree char *hint = names_hint(names, "");
    return refuse_null(scene, "%s has no %s%s", who->name, name, hint);
}

bool play_hit(Scene *scene, Character *who, const Act *act)
{
    Stat *stat = stat_meant(scene, who, act);
    if (stat && stat == health_of(scene->table, who))
        return damage_deal(scene, who, (Blow){.amount = act->number, .kind = act->source},
                           &(Whole){0});
    if (stat)
        damage_take(scene, who, stat, MAX(act->number, 0));
    return stat != NULL;
}

static bool pass_over_dead(Scene *scene, const Character *who, const Act *act)
{
    g_autofree char *word = name_quote(who->name);
    tell(scene, who, EVENT_PAST_HEALING);
    return act->in_group ||
           refuse(scene, "%s is dead, and regains nothing: respawn, or set %s dead false",
                  who->name, word);
}

bool play_temp(Scene *scene, Character *who, const Act *act)
{
    if (!stat_meant(scene, who, act))
        return false;
    if (who->dead)
        return pass_over_dead(scene, who, act);
    damage_give_temp(scene, who, MAX(act->number, 0));
    return true;
}

bool play_heal(Scene *scene, Character *who, const Act *act)
{
    Stat *stat = stat_meant(scene, who, act);
    if (!stat)
        return false;
    if (who->dead)
        return pass_over_dead(scene, who, act);
    damage_heal(scene, who, stat, act->number);
    return true;
}

bool play_refill(Scene *scene, Character *who, const Act *act)
{
    if (who->dead)
        return pass_over_dead(scene, who, act);
    character_refill(who);
    tell(scene, who, EVENT_REFILLED);
    return true;
}

bool play_wear(Scene *scene, Character *who, const Act *act)
{
    Equipment *item = FIND(Equipment, character_edit_sheet(who)->equipment, act->name);
    const bool worn = act->kind == ACT_EQUIP;
    if (item->worn == worn)
        return refuse(scene, "%s is %s wearing %s", who->name, worn ? "already" : "not",
                      item->name);
    item->worn = worn;
    character_derive(who, table_rules(scene->table));
    tell(scene, who, worn ? EVENT_PUTS_ON : EVENT_TAKES_OFF, .thing = item->name);
    EACH (const Stat, stat, who->stats)
        if (list_find(item->raises, stat->name))
            tell_also(scene, PART_MAXIMUM, .stat = stat->name, .amount = stat->bandwidth,
                      .total = stat->max);
    return true;
}
