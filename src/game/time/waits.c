#include "game/time/waits.h"

#include "game/intensity/chase.h"
#include "game/intensity/effort.h"
#include "game/state/changes.h"
#include "game/summons.h"
#include "game/time/tick.h"
#include "game/time/turns.h"
#include "game/triggers/allowance.h"

static void tell_stop(Scene *scene, const Passage *passage)
{
    if (passage->stop == STOP_OVERDRAFT)
        tell(scene, passage->who, EVENT_STOPPED_BY_OVERDRAFT, .amount = passage->passed,
             .thing = passage->trait->name);
    else if (passage->stop == STOP_DOWN)
        tell(scene, NULL, EVENT_STOPPED_BY_FALL, .amount = passage->passed);
    else
        tell(scene, table_overloaded(scene->table), EVENT_STOPPED_BY_OVERLOAD,
             .amount = passage->passed);
}

/* What a long wait did to one character, in place of an event for each tick. */
static void summarise(Scene *scene, const Character *who, const Character *before)
{
    g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(Event));
    EACH (const Stat, stat, who->stats) {
        const Stat *was = before->stats->pdata[stat_at];
        const Event change = {.kind = PART_STAT_CHANGE,
                              .stat = stat->name,
                              .before = was->bandwidth,
                              .after = stat->bandwidth};
        if (change.before != change.after)
            g_array_append_val(changes, change);
    }
    EACH_TRAIT (trait, who) {
        for (Pool pool = LOW; pool < POOLS; pool++) {
            const Event change = {.kind = pool == LOW ? PART_POOL_CHANGE : PART_BURST_CHANGE,
                                  .thing = trait->name,
                                  .before = character_trait_at(before, trait_at)->pool[pool],
                                  .after = trait->pool[pool]};
            if (change.before != change.after)
                g_array_append_val(changes, change);
        }
    }
    if (changes->len > 0)
        tell(scene, who, EVENT_SUMMARY);
    EACH_IN (const Event, change, changes)
        tell_part(scene->listener, change);
}

static void fall_asleep(Table *table, Character *who)
{
    table_touch(table, who);
    character_relax(who);
    who->asleep = true;
    who->temp = 0;
}

static void put_to_sleep(Table *table, const GArray *sleepers)
{
    EACH_ID (who, table, sleepers)
        fall_asleep(table, who);
    if (!sleepers)
        EACH (Character, who, table->characters)
            fall_asleep(table, who);
}

static void wake_sleepers(Table *table, const Passage *passage)
{
    const bool refills = passage->passed == passage->wanted && passage->passed >= NIGHT_TICKS &&
                         table_rules(table)->rest_refills;
    EACH (Character, who, table->characters) {
        if (refills && who->asleep && !who->dead) {
            character_refill(table_touch(table, who));
            uses_come_back(table, who, PER_REST);
        }
        who->asleep = false;
    }
}

static bool goes_on(const Passage *passage)
{
    return passage->passed < passage->wanted && passage->stop == STOP_NONE;
}

static bool pass_time(Scene *scene, Passage *passage)
{
    do {
        if (!tick_many(scene, passage) || (goes_on(passage) && !turns_settle(scene)))
            return false;
        passage_note_stop(passage, scene);
    } while (goes_on(passage));
    return true;
}

bool play_wait(Scene *scene, Character *nobody G_GNUC_UNUSED, const Act *act)
{
    enum { MOST_TICKS_TOLD = 6 };
    Passage passage = {
        .wanted = act->number, .careful = act->kind != ACT_TICK, .downs = scene->downs};
    if (scene->live)
        return refuse(scene, "The live clock alone moves time while it runs: pause it first");
    if (act->kind == ACT_REST) {
        put_to_sleep(scene->table, act->others);
        summons_settle(scene, SUMMONS_RESTING);
    }
    scene->brief = passage.careful || passage.wanted > MOST_TICKS_TOLD;
    g_autoptr(Table) before = scene->brief ? table_copy(scene->table) : NULL;
    g_autoptr(GArray) runners = scene->brief ? chase_positions(scene->table) : NULL;
    if (!pass_time(scene, &passage))
        return false;
    if (passage.passed == 0)
        return refuse(
            scene,
            "%s's %s would be overdrawn at once: lower its intensity, or use tick to go on anyway",
            passage.who->name, passage.trait->name);

    /* Told once for the whole wait: where its skipped stretches end depends on the hidden too. */
    if (before)
        EACH (const Character, who, scene->table->characters)
            if (table_character(before, who->id))
                effort_tell_since(scene, who, table_character(before, who->id));
    chase_tell_passing(scene, runners);
    wake_sleepers(scene->table, &passage);
    tell(scene, NULL,
         act->kind == ACT_REST ? EVENT_REST_PASSES
         : scene->brief        ? EVENT_TIME_PASSES
                               : EVENT_TICKS_PASS,
         .amount = passage.passed, .target = passage.wanted);
    if (before)
        EACH (const Character, who, scene->table->characters)
            if (table_character(before, who->id))
                summarise(scene, who, table_character(before, who->id));
    /* Last, so that a short log still shows it. */
    if (passage.passed < passage.wanted)
        tell_stop(scene, &passage);
    return true;
}
