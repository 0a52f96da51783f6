#include "table/harm.h"

static void change(Scene *scene, Character *who, Stat *stat, const char *verb, Whole by)
{
    const Settings *rules = table_rules(scene->table);
    const bool is_health = name_equal(stat->name, rules->health);
    const Whole before = stat->bandwidth;
    const Whole changed = stat_change(stat, by);
    by = by > 0 ? changed : by; /* a blow is told in full, but not healing that had no room */
    character_derive(who, rules);
    detail(scene, who, "%s %s %lld%s%s (%lld → %lld)", who->name, verb, ABS(by),
           is_health ? "" : " ", is_health ? "" : stat->name, before, stat->bandwidth);
    if (is_health)
        or_plainly(scene, who, "%s %s %lld (%s)", who->name, verb, ABS(by),
                   HEALTH_WORDS[who->health]);
}

void harm_deal(Scene *scene, Character *who, Stat *stat, Whole amount)
{
    change(scene, who, stat, "takes", -MAX(amount, 0));
}

void harm_heal(Scene *scene, Character *who, Stat *stat, Whole amount)
{
    change(scene, who, stat, "regains", MAX(amount, 0));
}
