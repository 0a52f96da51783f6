#include "game/acts/clauses.h"

#include "base/limits.h"
#include "game/acts/damage.h"
#include "game/time/conditions.h"

static void announce(Scene *scene, const Impact *impact, const Clause *clause, Whole amount,
                     const Character *target)
{
    const bool has_verb = clause->verb != VERB_OTHER;
    if (amount != UNSET)
        tell(scene, impact->user, EVENT_ANNOUNCED, .thing = impact->name,
             .word = has_verb && clause->name ? VERB_NAMES[clause->verb] : NULL,
             .text = clause->name ? clause->name : VERB_NAMES[clause->verb], .amount = amount,
             .other = mention(target));
}

static bool inflict(Scene *scene, const Impact *impact, const char *name, Whole ticks,
                    Character *target)
{
    return condition_inflict(
        scene, target, name,
        &(Infliction){.ticks = ticks, .level = UNSET, .channel = impact->channel});
}

/* Players hear the amount asked of a foe, and so learn nothing of what it has. */
static void move_stat(Scene *scene, Impact *impact, const Clause *clause, Whole amount,
                      Character *target)
{
    Stat *stat = character_stat(target, clause->name);
    const bool drains = clause->verb == VERB_DRAIN;
    const bool of_health = name_equal(clause->name, table_rules(scene->table)->health);
    const Whole before = stat ? stat->bandwidth : 0;
    amount /= drains && impact->halved ? 2 : 1;
    impact->drained += drains && of_health ? amount : 0;
    if (!drains && target->dead) {
        tell(scene, target, EVENT_PAST_HEALING);
        return;
    }
    if (stat)
        stat_change(stat, drains ? -amount : amount);
    character_derive(target, table_rules(scene->table));
    tell(scene, target, drains ? EVENT_SAPPED : EVENT_RESTORED, .stat = clause->name,
         .amount = amount, .before = before, .after = stat ? stat->bandwidth : 0);
    if (!stat)
        tell(scene, target, EVENT_LACKS_STAT, .stat = clause->name);
}

static bool change_health(Scene *scene, Impact *impact, const Clause *clause, Whole amount,
                          Character *target)
{
    Stat *health = health_of(scene->table, target);
    Whole dealt = 0;
    if (clause->verb == VERB_DEAL &&
        !damage_deal(scene, target, (Blow){amount, clause->name, impact->halved, impact->aimed},
                     &dealt))
        return false;
    impact->dealt += dealt;
    if (!health)
        announce(scene, impact, clause, amount, target);
    else if (target->dead && clause->verb != VERB_DEAL)
        tell(scene, target, EVENT_PAST_HEALING);
    else if (clause->verb == VERB_HEAL)
        damage_mend(scene, target, health, amount);
    else if (clause->verb == VERB_TEMP)
        damage_give_temp(scene, target, amount);
    if (!health)
        tell(scene, target, EVENT_LACKS_STAT, .stat = table_rules(scene->table)->health);
    return true;
}

bool clause_apply(Scene *scene, Impact *impact, const Clause *clause, Whole amount,
                  Character *target)
{
    const Verb verb = clause->verb;
    amount = amount == UNSET ? UNSET : CLAMP(amount, 0, LIMIT_STAT);
    if (!target || verb == VERB_OTHER || (verb == VERB_INFLICT && amount == 0))
        announce(scene, impact, clause, amount, target);
    else if (verb == VERB_INFLICT)
        return inflict(scene, impact, clause->name, amount, target);
    else if (verb == VERB_DRAIN || verb == VERB_RESTORE)
        move_stat(scene, impact, clause, amount, target);
    else if (verb != VERB_CURE)
        return change_health(scene, impact, clause, amount, target);
    else if (verb == VERB_CURE)
        conditions_cure(scene, target, clause->name);
    return true;
}
