/* Firing the drains of conditions. */
#include "base/limits.h"
#include "table/conditions.h"

Ticks condition_fires_in(const Character *who, const Condition *condition)
{
    if (!condition->drain || !condition->stat || who->dead)
        return FOREVER;
    /* Rolling against a stat that is empty, and stays so, would only hold up a long wait. */
    const Stat *stat = character_stat(who, condition->stat);
    if (stat && stat->bandwidth == 0 && (who->down || stat->regen == 0) && !condition->rival)
        return FOREVER;
    const Ticks wait = condition->every - condition->age % condition->every;
    return condition->ticks_left != UNSET && condition->ticks_left < wait ? FOREVER : wait;
}

Range condition_drain_range(const Condition *condition, bool *rolls)
{
    g_autoptr(Expression) amount = expression_parse_amount(condition->drain, NULL);
    g_autoptr(Expression) save =
        condition->save ? expression_parse_amount(condition->save, NULL) : NULL;
    Range range = amount ? amount->term->bounds : (Range){0, 0};
    range = (Range){CLAMP(range.least, 0, LIMIT_STAT), CLAMP(range.most, 0, LIMIT_STAT)};
    *rolls = condition->roll || (amount && amount->dice > 0) || (save && save->dice > 0);
    if (condition->roll || (save && save->term->bounds.most >= condition->save_target))
        range.least = 0;
    if (save && save->term->bounds.least >= condition->save_target)
        range.most = 0;
    return range;
}

typedef struct {
    Character *who;
    const Condition *condition;
} Firing;

static bool drain(Scene *scene, Character *who, const Condition *condition, const char *how)
{
    Stat *stat = character_stat(who, condition->stat);
    Whole amount = 0;
    if (!scene_roll(scene, condition->drain, &amount))
        return false;
    const Whole taken = stat ? -stat_change(stat, -MAX(amount, 0)) : 0;
    if (taken > 0 && !scene->brief)
        detail(scene, who, "%s drains %lld %s from %s (%lld → %lld%s)", condition->name, amount,
               stat->name, who->name, stat->bandwidth + taken, stat->bandwidth, how)
            ->tone = TONE_ROUTINE;
    return true;
}

static bool fire_contest(Scene *scene, Character *who, const Condition *condition)
{
    Character *rival = table_named(scene->table, condition->rival);
    const Condition *theirs = rival ? FIND(Condition, rival->conditions, condition->name) : NULL;
    Whole own_roll = 0;
    Whole their_roll = 0;
    if (!theirs || rival->id < who->id)
        return true;
    if (!scene_roll(scene, condition->roll, &own_roll) ||
        !scene_roll(scene, theirs->roll, &their_roll))
        return false;
    if (!scene->brief) {
        LogLine *line = announce(scene, who, "Contest: %s %lld, %s %lld", who->name, own_roll,
                                 rival->name, their_roll);
        line->tone = TONE_ROUTINE;
        line_involves(line, rival);
    }
    if (own_roll == their_roll)
        return true;
    return own_roll < their_roll ? drain(scene, who, condition, "")
                                 : drain(scene, rival, theirs, "");
}

static bool fire(Scene *scene, Character *who, const Condition *condition)
{
    if (condition->rival)
        return fire_contest(scene, who, condition);
    if (!condition->save)
        return drain(scene, who, condition, "");
    Whole save = 0;
    if (!scene_roll(scene, condition->save, &save))
        return false;
    if (save < condition->save_target) {
        g_autofree char *how = g_strdup_printf("; save %lld vs %lld", save, condition->save_target);
        return drain(scene, who, condition, how);
    }
    if (!scene->brief)
        detail(scene, who, "%s resists %s (%lld vs %lld)", who->name, condition->name, save,
               condition->save_target)
            ->tone = TONE_ROUTINE;
    return true;
}

static int oldest_first(gconstpointer one, gconstpointer other)
{
    const Whole first = ((const Firing *)one)->condition->serial;
    const Whole second = ((const Firing *)other)->condition->serial;
    return (first > second) - (first < second);
}

bool conditions_fire(Scene *scene)
{
    g_autoptr(GArray) due = g_array_new(FALSE, FALSE, sizeof(Firing));
    EACH (Character, who, scene->table->characters)
        EACH (const Condition, condition, who->conditions)
            if (condition_fires_in(who, condition) == 1)
                g_array_append_vals(due, &(Firing){who, condition}, 1);
    g_array_sort(due, oldest_first);
    const bool secret = scene->secret;
    bool fired = true;
    for (guint i = 0; fired && i < due->len; i++) {
        const Firing *firing = &g_array_index(due, Firing, i);
        scene->secret = secret || firing->condition->secret;
        fired = fire(scene, firing->who, firing->condition);
    }
    scene->secret = secret;
    return fired;
}
