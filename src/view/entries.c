#include "view/entries.h"

#include "game/teams.h"
#include "game/time/turns.h"
#include "game/triggers/allowance.h"
#include "game/triggers/cues.h"
#include "view/chase.h"
#include "view/drafts/offers.h"
#include "view/map.h"
#include "view/outline.h"
#include "view/sheet/gauges.h"

char *condition_time_text(const Condition *condition)
{
    if (condition->until)
        return g_strdup_printf("until %s", condition->until);
    if (condition->through)
        return g_strdup_printf("through %s", condition->through);
    if (condition->rival)
        return g_strdup_printf("vs %s", condition->rival);
    if (condition->ticks_left == UNSET)
        return g_strdup("");
    return g_strdup(condition->ticks_left ? duration_rough_text(condition->ticks_left).text
                                          : "last turn");
}

/* NULL for one who fights for its own side. */
static const char *odd_team(const Character *who)
{
    return name_equal(character_team(who), who->side == SIDE_PARTY ? "party" : "foes")
               ? NULL
               : character_team(who);
}

char *status_text(const Character *who)
{
    GString *text = g_string_new(who->overloaded ? "OVERLOADED" : "");
    if (who->arrives)
        text_append(text, " · ", "arrives in round %lld", who->arrives);
    else if (!character_in_sight(who))
        text_append(text, " · ", "%s", who->benched ? "benched" : "hidden");
    if (who->yielded)
        text_append(text, " · ", "yielded");
    if (odd_team(who))
        text_append(text, " · ", "team %s", odd_team(who));
    if (who->summoner)
        text_append(text, " · ", "%s's summons", who->summoner);
    EACH (const Condition, condition, who->conditions) {
        g_autofree char *time = condition_time_text(condition);
        text_append(text, " · ", "%s", condition->name);
        if (condition->level != 1)
            g_string_append_printf(text, " %lld", condition->level);
        g_string_append_printf(text, "%s%s%s", *time ? " " : "", time,
                               condition->secret ? " (secret)" : "");
    }
    EACH (const Tally, offer, who->offers)
        text_append(text, " · ", "offers %s", offer->name);
    return g_string_free(text, FALSE);
}

const char *health_word(const Character *who)
{
    return who->dead ? "dead" : HEALTH_WORDS[who->health];
}

static void add_gauges(Entry *entry, const Character *who, Sight sight)
{
    const Settings *rules = table_rules(sight.table);
    EACH (const Stat, stat, who->stats)
        gauge_from_stat(APPEND(Gauge, entry->gauges, &GAUGE_SCHEMA, NULL), who, stat, sight);
    EACH_TRAIT (trait, who) {
        const Outlook outlook = trait_outlook(who, trait, rules);
        if (outlook.cost > 0)
            gauge_from_pool(APPEND(Gauge, entry->gauges, &GAUGE_SCHEMA, NULL), trait, outlook.pool,
                            &outlook);
    }
}

/* The first trigger of its that waits for a countdown or a gauge that is under way. */
static char *omen_of(const Table *table, const Character *who)
{
    FEW_NEW(triggers);
    character_triggers(&triggers, table, who);
    EACH (const Ability, ability, &triggers.list) {
        const Trigger *trigger = ability->compiled.when;
        const Condition *condition =
            trigger->kind == WHEN_ENDS ? FIND(Condition, who->conditions, trigger->name) : NULL;
        const Stat *stat = trigger->kind == WHEN_FILLS ? character_stat(who, trigger->name) : NULL;
        if (who->down || who->benched || !ability_is_allowed(who, ability, NULL))
            continue;
        if (condition && condition->ticks_left > 1)
            return g_strdup_printf("%s in %s", ability->name,
                                   duration_rough_text(condition->ticks_left).text);
        if (condition && condition->ticks_left != UNSET)
            return g_strdup_printf("%s %s", ability->name,
                                   condition->ticks_left ? "at the next tick" : "as its turn ends");
        if (stat && stat->bandwidth < stat->max)
            return g_strdup_printf("%s at %s %lld, now %lld", ability->name, stat->name, stat->max,
                                   stat->bandwidth);
    }
    return NULL;
}

static void add_entry(View *view, const Character *who, Sight sight)
{
    static const Wounds WOUNDS[] = {[HEALTH_UNHURT] = WOUNDS_NONE,
                                    [HEALTH_HURT] = WOUNDS_HURT,
                                    [HEALTH_BLOODIED] = WOUNDS_BLOODIED,
                                    [HEALTH_DOWN] = WOUNDS_DOWN};
    Entry *entry = APPEND(Entry, view->entries, &ENTRY_SCHEMA, who->name);
    entry->id = who->id;
    entry->foe = who->side == SIDE_FOE;
    entry->benched = who->benched;
    entry->unseen = !character_in_sight(who);
    entry->awaited = who->arrives > 0;
    entry->dead = who->dead;
    entry->kind = who->numbered && entry->foe ? name_kind(who->name) : NULL;
    entry->overloaded = who->overloaded;
    entry->initiative = who->benched ? UNSET : who->initiative;
    entry->wounds = WOUNDS[who->health];
    entry->health_word = g_strdup(health_word(who));
    entry->status = status_text(who);
    entry->team = g_strdup(odd_team(who));
    entry->omen = omen_of(sight.table, who);
    entry->commanded = character_answers_to(who, sight.viewer);
    const Character *summoner = who->summoner ? table_named(sight.table, who->summoner) : NULL;
    entry->summoner = summoner ? summoner->id : 0;
    const Stat *health = health_of(sight.table, who);
    if (health)
        gauge_from_stat(&entry->health, who, health, sight);
    if (entry->foe)
        return;
    add_gauges(entry, who, sight);
    if (viewer_sees_numbers(sight.viewer, who))
        offer_about(&entry->show, "show", who->name, ASKS_NOTHING);
}

/* In turn order, and then the benched. */
static GPtrArray *roll_call(const Table *table)
{
    GPtrArray *all = table_order(table);
    EACH (Character, who, table->characters)
        if (who->benched)
            g_ptr_array_add(all, who);
    return all;
}

void view_describe_table(View *view, Sight sight)
{
    const Table *table = sight.table;
    const Character *overloaded = table_overloaded(table);
    view->station = station_of(sight.viewer);
    view->own = table_character(table, sight.viewer) ? sight.viewer : 0;
    view->acting = table->time->turn;
    view->next = turns_next(table) ? turns_next(table)->id : 0;
    view->overloaded = overloaded ? overloaded->id : 0;
    view->round = table->time->round;
    view->ticks = table->time->ticks;
    g_autoptr(GPtrArray) all = roll_call(table);
    EACH (const Character, who, all) {
        add_entry(view, who, sight);
        view->newest = MAX(view->newest, who->id);
    }
    view->decided = fight_is_decided(table);
    map_describe(&view->map, sight);
    entries_place(view->entries, sight);
    view->finish = table->time->finish;
    chase_describe(view->runners, sight);
}

static void add_row(Sight sight, const Character *who, GPtrArray *outline)
{
    g_autoptr(GString) facts =
        g_string_new(!viewer_sees_numbers(sight.viewer, who) || who->down ? health_word(who) : "");
    EACH (const Stat, stat, who->stats)
        text_append(facts, " · ", "%s %lld/%lld", stat->name, stat->bandwidth, stat->max);
    if (who->temp > 0)
        text_append(facts, " · ", "temp %lld", who->temp);
    if (who->at)
        text_append(facts, " · ", "on %s", who->space);
    EACH (const Channel, channel, who->channels)
        text_append(facts, " · ", "%s on", channel->name);
    EACH_TRAIT (trait, who)
        if (trait->selected.intensity > 0)
            text_append(facts, " · ", "%s at %lld", trait->name, trait->selected.intensity);
    g_autofree char *status = status_text(who);
    if (*status)
        text_append(facts, " · ", "%s", status);
    outline_add(outline, 0, "%s %3s %s%*s %s", who->id == sight.table->time->turn ? ">" : " ",
                who->initiative == UNSET ? "" : whole_text(who->initiative).text, who->name,
                MAX(0, 14 - text_width(who->name)), "", facts->str);
}

void table_outline(Sight sight, GPtrArray *outline)
{
    const Timeline *time = sight.table->time;
    g_autofree char *heading =
        table_in_fight(sight.table)
            ? g_strdup_printf("Round %lld · %s", time->round, clock_text(time->ticks).text)
            : g_strdup_printf("No fight · %s", clock_text(time->ticks).text);
    outline_add_heading(outline, heading);
    g_autoptr(GPtrArray) all = roll_call(sight.table);
    EACH (const Character, who, all)
        add_row(sight, who, outline);
    if (table_map(sight.table))
        map_outline(sight, outline);
}
