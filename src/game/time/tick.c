#include "game/time/tick.h"

#include "base/limits.h"
#include "game/ground/hazards.h"
#include "game/ground/laying.h"
#include "game/intensity/chase.h"
#include "game/intensity/effort.h"
#include "game/settle.h"
#include "game/state/changes.h"
#include "game/time/conditions.h"
#include "game/time/drains.h"
#include "game/time/expiry.h"
#include "game/time/lingering.h"
#include "game/time/skip_ahead.h"
#include "game/triggers/allowance.h"
#include "game/triggers/answers.h"
#include "game/triggers/reactions.h"

/* Refuses while an overload holds the clock. */
static bool tick_allowed(Scene *scene)
{
    const Character *who = table_overloaded(scene->table);
    if (!who)
        return true;
    if (!viewer_sees_numbers(scene->actor, who))
        return refuse(scene, "Time can't move until the GM has settled something");
    return refuse(scene, "Time can't move while %s is overloaded: drop a channel, or heal",
                  who->name);
}

static bool regenerate(Scene *scene, Character *who)
{
    EACH (Stat, stat, who->stats) {
        Whole gain = stat->regen;
        if (who->down || stat->bandwidth == stat->max)
            continue;
        if (stat->regen_dice && !scene_roll(scene, stat->regen_roll, FAVOUR_GOOD, &gain))
            return false;
        stat_move(scene, who, stat, CLAMP(gain, 0, LIMIT_STAT));
    }
    return true;
}

bool character_regenerates(const Character *who)
{
    EACH (const Stat, stat, who->stats)
        if ((stat->regen > 0 || stat->regen_dice) && stat->bandwidth < stat->max)
            return !who->down;
    return false;
}

static bool is_changed_by_time(const Character *who)
{
    return who->avatar.attributes->len + who->avatar.skills->len + who->conditions->len > 0 ||
           !who->routine.kept || is_in_chase(who) || character_regenerates(who);
}

/* Outside a fight, a tick does for a turn. */
static void pass_in_peace(Table *table)
{
    reactions_lapse(table);
    EACH (const Character, who, table->characters)
        uses_come_back(table, who, PER_ROUND);
}

bool tick_pass(Scene *scene)
{
    Table *table = scene->table;
    cues_restart(scene);
    scene->clauses = 0; /* a wait has a limit of its own */
    if (!table_in_fight(table))
        pass_in_peace(table);
    g_autoptr(GArray) runners = scene->brief ? NULL : chase_positions(table);
    table->time->ticks++;
    EACH (Character, who, table->characters) {
        if (!is_changed_by_time(who))
            continue;
        effort_pass(scene, table_touch(table, who), 1);
        if (!regenerate(scene, who))
            return false;
    }
    chase_tell_passing(scene, runners);
    if (table_map(table))
        hazards_forget(table);
    if (!conditions_fire(scene) || (table_map(table) && !hazards_tick(scene)))
        return false;
    layers_count_down(table, 1);
    EACH (Character, who, table->characters)
        if (!table_in_fight(table) && !lingering_test(scene, who))
            return false;
    EACH (Character, who, table->characters)
        conditions_count_down(table, who, 1);
    settle(scene);
    return !scene->cues || triggers_answer(scene);
}

bool tick_once(Scene *scene)
{
    return tick_allowed(scene) && tick_pass(scene);
}

bool play_live_tick(Scene *scene, Character *nobody G_GNUC_UNUSED, const Act *act)
{
    for (Ticks tick = 0; tick < act->number; tick++)
        if (!tick_once(scene))
            return false;
    return true;
}

/* How many of the next `ticks` go by before a condition rolls dice or runs out. */
static Ticks before_condition_event(const Table *table, const Character *who, Ticks ticks)
{
    EACH (const Stat, stat, who->stats)
        if (stat->regen_dice && !who->down &&
            (stat->bandwidth < stat->max || stat_is_drained(who, stat)))
            return 0;
    EACH (const Condition, condition, who->conditions) {
        if (lingering_needs_ticks(table, who, condition))
            return 0;
        if (condition->ticks_left > 0 || (condition->ticks_left == 0 && !table_in_fight(table)))
            ticks = MIN(ticks, MAX(0, condition->ticks_left - 1));
        const Ticks fires_in = condition_fires_in(who, condition);
        bool rolls = false;
        if (fires_in <= ticks)
            condition_drain_range(condition, &rolls);
        if (rolls)
            ticks = fires_in - 1;
    }
    return ticks;
}

static bool is_watched(const Table *table, const Character *who, const Stat *stat)
{
    return character_awaits(table, who, WHEN_FILLS, stat->record.symbol) ||
           character_awaits(table, who, WHEN_EMPTIES, stat->record.symbol) ||
           (stat == health_of(table, who) && (character_awaits(table, who, WHEN_HURT, 0) ||
                                              character_awaits(table, who, WHEN_BLOODIED, 0)));
}

/* How many of the next `ticks` go by before one that a trigger may answer, or that ends an offer.
 */
static Ticks before_scene_event(const Table *table, const Character *who, Ticks ticks)
{
    if (stands_in_hazard(table, who))
        return 0;
    if (!table_in_fight(table) &&
        (who->reactions->len > 0 || has_spent_uses(table, who, PER_ROUND)))
        return 0;
    EACH (const Stat, stat, who->stats)
        if (stat->regen > 0 && stat->bandwidth < stat->max && !who->down &&
            character_awaits(table, who, WHEN_FILLS, stat->record.symbol))
            ticks = MIN(ticks, divide_up(stat->max - stat->bandwidth, stat->regen) - 1);
    EACH (const Condition, condition, who->conditions) {
        const Stat *stat = condition->stat ? character_stat(who, condition->stat) : NULL;
        if (stat && is_watched(table, who, stat))
            ticks = MIN(ticks, condition_fires_in(who, condition) - 1);
    }
    return ticks;
}

enum { COURSE_STEPS_TO_ONE = 256 };

typedef struct {
    Whole bandwidth;
    Ticks ticks;
} Stretch;

/* How far a stat gets in `ticks` without an overload or a fall. No dice may be due in that time. */
static Stretch stretch_of(const Table *table, const Character *who, const Stat *stat, Ticks ticks,
                          Whole *work)
{
    g_autoptr(GArray) drains = g_array_new(FALSE, FALSE, sizeof(SteadyDrain));
    EACH (const Condition, condition, who->conditions) {
        bool rolls = false;
        if (condition_fires_in(who, condition) <= ticks && name_equal(condition->stat, stat->name))
            g_array_append_vals(drains,
                                &(SteadyDrain){condition_drain_range(condition, &rolls).most,
                                               condition->every, condition->age},
                                1);
    }
    const bool keeps_up = !who->down && name_equal(stat->name, table_rules(table)->health);
    Course course = {.bandwidth = stat->bandwidth,
                     .max = stat->max,
                     .regen = who->down ? 0 : stat->regen,
                     .floor = MAX(stat->channel, keeps_up),
                     .drains = drains};
    course.most_steps = (LIMIT_WAIT_STEPS + 1LL) * COURSE_STEPS_TO_ONE;
    const Ticks ran = course_run(&course, ticks);
    *work += course.steps / COURSE_STEPS_TO_ONE; /* these are far cheaper than a rolled tick */
    return (Stretch){course.bandwidth, ran};
}

/* How many of the next `ticks` are free of events, which only tick_once can settle. */
static Ticks quiet_ticks(const Table *table, Ticks ticks, Whole *work)
{
    ticks = layers_ticks_unchanged(table, ticks);
    EACH (const Character, who, table->characters) {
        ticks = before_condition_event(table, who, ticks);
        ticks = before_scene_event(table, who, ticks);
        ticks = chase_ticks_short_of_finish(table, who, ticks);
    }
    EACH (const Character, who, table->characters)
        EACH (const Stat, stat, who->stats)
            if (ticks > 0 && who->conditions->len > 0 && *work <= LIMIT_WAIT_STEPS)
                ticks = stretch_of(table, who, stat, ticks, work).ticks;
    return ticks;
}

static void skip(Scene *scene, Ticks ticks)
{
    Whole counted_already = 0;
    scene->table->time->ticks += ticks;
    layers_count_down(scene->table, ticks);
    EACH (Character, who, scene->table->characters) {
        if (!is_changed_by_time(who))
            continue;
        effort_pass(scene, table_touch(scene->table, who), ticks);
        EACH (Stat, stat, who->stats)
            stat->bandwidth =
                stretch_of(scene->table, who, stat, ticks, &counted_already).bandwidth;
        conditions_count_down(scene->table, who, ticks);
    }
}

/* How many of the next `ticks` overdraw nothing. Notes who would be first. */
static Ticks ticks_in_credit(const Table *table, Ticks ticks, Passage *passage)
{
    EACH (const Character, who, table->characters) {
        EACH_TRAIT (trait, who) {
            const Ticks credit = trait_ticks_in_credit(trait, table_rules(table));
            if (credit < ticks) {
                ticks = credit;
                passage->who = who;
                passage->trait = trait;
            }
        }
    }
    return ticks;
}

static Whole steps_of_a_tick(const Table *table)
{
    Whole steps = 0;
    EACH (const Character, who, table->characters)
        steps += 1 + who->conditions->len;
    return steps;
}

static bool refuse_long_wait(Scene *scene, const Passage *passage, bool rolled)
{
    g_autofree char *advice =
        passage->passed
            ? g_strdup_printf("about %s fits", duration_rough_text(passage->passed).text)
            : g_strdup("wait in shorter spells");
    return refuse(
        scene, "That is past the limit of %s steps for a wait that can't skip ahead, as %s; %s",
        whole_text(LIMIT_WAIT_STEPS).text,
        rolled ? "dice keep being rolled" : "drains, triggers or hazards keep firing", advice);
}

/* Passes one stretch of quiet ticks, or else one eventful tick. */
static bool advance(Scene *scene, Passage *passage, Ticks most)
{
    Whole *work = &passage->work;
    const Ticks quiet = scene->brief ? quiet_ticks(scene->table, most, work) : 0;
    const guint faces = scene->roller ? scene->roller->faces->len : 0;
    if (*work > LIMIT_WAIT_STEPS)
        return refuse_long_wait(scene, passage, faces > 0);
    if (quiet > 0)
        skip(scene, quiet);
    else if (!tick_once(scene))
        return false;
    passage->passed += MAX(quiet, 1);
    if (quiet == 0)
        *work += steps_of_a_tick(scene->table) + cues_restart(scene) + scene->clauses +
                 (scene->roller ? scene->roller->faces->len - faces : 0);
    return true;
}

void passage_note_stop(Passage *passage, const Scene *scene)
{
    if (passage->stop != STOP_NONE)
        return;
    if (table_overloaded(scene->table))
        passage->stop = STOP_OVERLOAD;
    else if (passage->careful && scene->downs > passage->downs)
        passage->stop = STOP_DOWN;
}

bool tick_many(Scene *scene, Passage *passage)
{
    if (!tick_allowed(scene))
        return false;
    while (passage->passed < passage->wanted && passage->stop == STOP_NONE) {
        Ticks most = passage->wanted - passage->passed;
        if (passage->careful)
            most = ticks_in_credit(scene->table, most, passage);
        if (most == 0)
            passage->stop = STOP_OVERDRAFT;
        else if (!advance(scene, passage, most))
            return false;
        passage_note_stop(passage, scene);
        if (scene->table->roster_changed && table_in_fight(scene->table))
            break;
    }
    return true;
}
