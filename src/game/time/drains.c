#include "game/time/drains.h"
#include "base/limits.h"
#include "game/acts/sum.h"
#include "game/time/lingering.h"
#include "game/triggers/cues.h"

Ticks condition_fires_in(const Character *who, const Condition *condition)
{
    if (!condition->drain || !condition->stat || who->dead)
        return FOREVER;
    /* Rolling against a stat that is empty, and stays so, would only hold up a long wait. */
    const Stat *stat = character_stat(who, condition->stat);
    if (stat && stat->bandwidth == 0 && (who->down || (stat->regen == 0 && !stat->regen_dice)) &&
        !condition->rival)
        return FOREVER;
    const Ticks wait = condition->every - condition->age % condition->every;
    return condition->ticks_left != UNSET && condition->ticks_left < wait ? FOREVER : wait;
}

Range condition_drain_range(const Condition *condition, bool *rolls)
{
    const Expression *amount = condition->drain_dice;
    const Expression *save = condition->save_dice;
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
    Whole serial;
    const Condition *condition; /* an earlier firing may have ended it */
} Firing;

static bool drain(Scene *scene, Character *who, const Condition *condition, Whole failed_save)
{
    Stat *stat = character_stat(who, condition->stat);
    Whole amount = 0;
    if (!scene_roll(scene, condition->drain_dice, FAVOUR_BAD, &amount))
        return false;
    if (stat && stat == health_of(scene->table, who))
        cue_hurt(scene, who, MIN(amount, stat->bandwidth), NULL);
    const Whole taken = stat ? -stat_move(scene, who, stat, -MAX(amount, 0)) : 0;
    if (taken == 0 || scene->brief)
        return true;
    tell(scene, who, EVENT_DRAINED, .thing = condition_name(condition), .amount = amount,
         .stat = stat->name, .before = stat->bandwidth + taken, .after = stat->bandwidth);
    if (failed_save != UNSET)
        tell_also(scene, PART_FAILED_SAVE, .total = failed_save, .target = condition->save_target);
    return true;
}

static bool roll_side(Scene *scene, const Character *who, const Condition *side, Whole *total)
{
    const Scope scope = scope_on(scene, who);
    g_auto(Sum) sum = {0};
    if (!side->roll_dice)
        return scene_roll(scene, NULL, FAVOUR_GOOD, total);
    const bool rolled = sum_roll(&sum, &scope, side->roll_dice, PART_WORKING);
    *total = sum.total;
    return rolled;
}

static bool fire_contest(Scene *scene, Character *who, const Condition *condition)
{
    if (scene->luck != LUCK_ROLLED)
        return scene->luck == LUCK_BEST || drain(scene, who, condition, UNSET);
    Character *rival = table_named(scene->table, condition->rival);
    const Condition *theirs = rival ? FIND(Condition, rival->conditions, condition->name) : NULL;
    Whole own_roll = 0;
    Whole their_roll = 0;
    if (!theirs || rival->id < who->id)
        return true;
    if (!roll_side(scene, who, condition, &own_roll) ||
        !roll_side(scene, rival, theirs, &their_roll))
        return false;
    if (!scene->brief)
        tell(scene, who, EVENT_CONTEST_ROLLS, .other = mention(rival), .total = own_roll,
             .target = their_roll);
    if (own_roll == their_roll)
        return true;
    return own_roll < their_roll ? drain(scene, who, condition, UNSET)
                                 : drain(scene, rival, theirs, UNSET);
}

static bool fire(Scene *scene, Character *who, const Condition *condition)
{
    if (!condition->drain)
        return lingering_fire(scene, who, condition);
    if (condition->rival || condition->roll)
        return fire_contest(scene, who, condition);
    if (!condition->save)
        return drain(scene, who, condition, UNSET);
    Whole save = 0;
    if (!scene_roll(scene, condition->save_dice, FAVOUR_GOOD, &save))
        return false;
    if (save < condition->save_target)
        return drain(scene, who, condition, save);
    if (!scene->brief)
        tell(scene, who, EVENT_RESISTS, .thing = condition_name(condition), .total = save,
             .target = condition->save_target);
    return true;
}

static int oldest_first(gconstpointer one, gconstpointer other)
{
    const Whole first = ((const Firing *)one)->serial;
    const Whole second = ((const Firing *)other)->serial;
    return (first > second) - (first < second);
}

bool conditions_fire(Scene *scene)
{
    g_autoptr(GArray) due = g_array_new(FALSE, FALSE, sizeof(Firing));
    EACH (Character, who, scene->table->characters)
        EACH (const Condition, condition, who->conditions)
            if (condition_fires_in(who, condition) == 1 ||
                lingering_is_due(scene->table, who, condition))
                g_array_append_vals(due, &(Firing){who, condition->serial, condition}, 1);
    g_array_sort(due, oldest_first);
    const bool secret = scene->secret;
    bool fired = true;
    for (guint i = 0; fired && i < due->len; i++) {
        const Firing *firing = &g_array_index(due, Firing, i);
        if (!g_ptr_array_find(firing->who->conditions, firing->condition, NULL) ||
            firing->condition->serial != firing->serial)
            continue;
        scene->secret = secret || firing->condition->secret;
        fired = fire(scene, firing->who, firing->condition);
    }
    scene->secret = secret;
    return fired;
}
