#include "game/time/expiry.h"

#include "game/acts/influences.h"
#include "game/state/changes.h"
#include "game/teams.h"
#include "game/triggers/cues.h"

const char *condition_anchor(const Condition *condition)
{
    return condition->until ? condition->until : condition->through;
}

bool condition_has_term(const Condition *condition)
{
    return condition->ticks_left != UNSET || condition_anchor(condition) || condition->held;
}

void condition_forget_anchor(Condition *condition)
{
    text_set(&condition->until, NULL);
    text_set(&condition->through, NULL);
    condition->turn = TURN_AWAITED;
}

void conditions_count_down(const Table *table, Character *who, Ticks ticks)
{
    EACH (Condition, condition, who->conditions) {
        condition->age += ticks;
        if (condition->ticks_left != UNSET)
            condition->ticks_left = MAX(0, condition->ticks_left - ticks);
        /* Outside a fight there is no turn to wait for. */
        if (condition->ticks_left == 0 && !table_in_fight(table))
            condition->turn = TURN_OVER;
    }
}

/* One moment at which conditions may end. */
typedef struct {
    bool (*concerns)(const Table *table, const Character *who, const Condition *condition,
                     const Character *acting);
    /* Moves one that it concerns on, and returns whether that ends it. */
    bool (*ends)(const Table *table, const Character *who, Condition *condition);
    enum { RUNS_OUT_NEVER, RUNS_OUT_AT_ZERO, RUNS_OUT_ALWAYS } runs_out;
} TurnMoment;

static bool has_lost_contest(const Character *who, const Condition *condition)
{
    const Stat *stat = character_stat(who, condition->stat);
    return who->dead || (stat && stat->bandwidth == 0);
}

static void tell_end(Scene *scene, const Character *who, const Condition *condition)
{
    const Character *rival = condition->rival ? table_named(scene->table, condition->rival) : NULL;
    if (rival && has_lost_contest(who, condition) && !has_lost_contest(rival, condition))
        tell(scene, rival, EVENT_CONTEST_WON, .other = mention(who), .secret = condition->secret);
    tell(scene, who, condition->channel ? EVENT_OVERPOWER_ENDS : EVENT_CONDITION_ENDS,
         .thing = condition_name(condition), .word = who->down ? "down" : NULL,
         .secret = condition->secret);
}

static bool end_those(Scene *scene, TurnMoment moment, const Character *acting)
{
    bool any = false;
    EACH (Character, who, scene->table->characters) {
        for (guint i = 0; i < who->conditions->len; i++) {
            Condition *condition = who->conditions->pdata[i];
            const bool runs_out =
                moment.runs_out == RUNS_OUT_ALWAYS ||
                (moment.runs_out == RUNS_OUT_AT_ZERO && condition->ticks_left == 0);
            if (!moment.concerns(scene->table, who, condition, acting) ||
                !moment.ends(scene->table, table_touch(scene->table, who), condition))
                continue;
            tell_end(scene, who, condition);
            if (runs_out)
                cue(scene, who, WHEN_ENDS, .name = name_symbol(condition_name(condition)),
                    .secret = condition->secret);
            g_ptr_array_remove_index(who->conditions, i--);
            any = true;
        }
    }
    return any;
}

static bool contest_is_over(const Table *table, const Character *who, const Condition *condition)
{
    const Character *rival = table_named(table, condition->rival);
    const Condition *theirs =
        rival && rival != who ? FIND(Condition, rival->conditions, condition->name) : NULL;
    const Stat *stat = character_stat(who, condition->stat);
    return !theirs || !theirs->rival || !name_equal(theirs->rival, who->name) || !condition->roll ||
           !condition->drain || !stat || stat->bandwidth == 0 || who->dead;
}

/* Where charms of one name vie, each is held by its own team's channels. */
static bool is_a_rivals(const Character *who, const Condition *condition, const Character *holder)
{
    EACH (const Condition, other, who->conditions)
        if (other != condition && other->held && other->team &&
            name_equal(condition_name(other), condition_name(condition)) &&
            name_equal(other->team, character_team(holder)))
            return true;
    return false;
}

static bool is_held(const Table *table, const Character *who, const Condition *condition)
{
    EACH (const Character, holder, table->characters)
        EACH (const Channel, channel, holder->channels) {
            const Hold *hold = FIND(Hold, channel->holds, condition_name(condition));
            if (hold && names_hold(hold->bearers, who->name) &&
                !is_a_rivals(who, condition, holder))
                return true;
        }
    return false;
}

static bool has_lost_anchor(const Table *table, const Condition *condition)
{
    const Character *anchor = table_named(table, condition_anchor(condition));
    return condition_anchor(condition) && (!anchor || anchor->benched);
}

static bool has_lost_footing(const Table *table, const Character *who, const Condition *condition)
{
    return (condition->channel && !list_find(who->channels, condition->channel)) ||
           (condition->stat && !character_stat(who, condition->stat)) ||
           (condition->rival && contest_is_over(table, who, condition));
}

static bool is_loose(const Table *table, const Character *who, const Condition *condition,
                     const Character *acting G_GNUC_UNUSED)
{
    return condition->ticks_left == 0 || (condition->held && !is_held(table, who, condition)) ||
           has_lost_anchor(table, condition) || has_lost_footing(table, who, condition);
}

static bool is_spent(const Table *table, const Character *who, Condition *condition)
{
    const bool had_term = condition_has_term(condition);
    condition->held = condition->held && is_held(table, who, condition);
    if (has_lost_anchor(table, condition))
        condition_forget_anchor(condition);
    /* With nothing else to keep it, its last tick waits for its bearer's turn. */
    const bool lingers = !who->benched && condition->turn != TURN_OVER && !condition->held &&
                         !condition_anchor(condition);
    if (condition->ticks_left == 0 && !lingers)
        condition->ticks_left = UNSET;
    return (had_term && !condition_has_term(condition)) || has_lost_footing(table, who, condition);
}

static bool has_from_a_channel(const Character *who, const char *name)
{
    EACH (const Condition, condition, who->conditions)
        if (condition->held && !condition->secret && name_equal(condition_name(condition), name))
            return true;
    return false;
}

/* `condition` is NULL, or one that each must still have from a channel. */
static void forget_the_gone(Table *table, const Character *holder, GPtrArray *names,
                            const char *condition)
{
    for (guint i = names->len; i-- > 0;) {
        const Character *who = table_named(table, names->pdata[i]);
        if (who && (!condition || has_from_a_channel(who, condition)))
            continue;
        table_touch(table, holder);
        g_ptr_array_remove_index(names, i);
    }
}

static void channel_forget_the_gone(Table *table, const Character *holder, Channel *channel)
{
    forget_the_gone(table, holder, channel->targets, NULL);
    for (guint i = channel->holds->len; i-- > 0;) {
        Hold *hold = channel->holds->pdata[i];
        forget_the_gone(table, holder, hold->bearers, hold->name);
        if (hold->bearers->len > 0)
            continue;
        table_touch(table, holder);
        g_ptr_array_remove_index(channel->holds, i);
    }
}

/* For a charm that had no inflicter, and for a name whose meaning has changed. */
static void settle_charm(const Table *table, const Character *who, Condition *condition)
{
    const NamedCondition *meaning = condition_meaning(table, condition);
    if (!meaning || !meaning->gives.charmed)
        text_set(&condition->team, NULL);
    else if (!condition->team)
        text_set(&condition->team, team_of_charm(who, NULL));
}

void conditions_settle(Scene *scene)
{
    /* One side of a Contest ending ends the other, which may already have been passed. */
    const TurnMoment loosening = {is_loose, is_spent, RUNS_OUT_AT_ZERO};
    if (end_those(scene, loosening, NULL))
        end_those(scene, loosening, NULL);
    EACH (const Character, who, scene->table->characters) {
        EACH (Condition, condition, who->conditions)
            if (who->unsettled)
                settle_charm(scene->table, who, condition);
        EACH (Channel, channel, who->channels)
            channel_forget_the_gone(scene->table, who, channel);
        EACH (Condition, condition, who->conditions)
            if (who->unsettled)
                condition_stand_if_alone(who, condition);
    }
}

static bool waits_on(const Table *table G_GNUC_UNUSED, const Character *who,
                     const Condition *condition, const Character *acting)
{
    if (condition_anchor(condition))
        return name_equal(condition_anchor(condition), acting->name);
    return who == acting && condition->ticks_left != UNSET;
}

static bool ends_with_anchor(Condition *condition)
{
    condition_forget_anchor(condition);
    return !condition_has_term(condition);
}

static bool ends_at_start(const Table *table G_GNUC_UNUSED, const Character *who G_GNUC_UNUSED,
                          Condition *condition)
{
    if (condition->turn == TURN_AWAITED)
        condition->turn = TURN_UNDERWAY;
    return condition->until && ends_with_anchor(condition);
}

static bool ends_at_end(const Table *table G_GNUC_UNUSED, const Character *who G_GNUC_UNUSED,
                        Condition *condition)
{
    if (condition->turn != TURN_UNDERWAY)
        return false;
    condition->turn = TURN_OVER;
    return condition->through ? ends_with_anchor(condition) : condition->ticks_left == 0;
}

static bool waits_on_a_turn(const Table *table G_GNUC_UNUSED, const Character *who G_GNUC_UNUSED,
                            const Condition *condition, const Character *acting G_GNUC_UNUSED)
{
    return condition_anchor(condition) || condition->ticks_left == 0;
}

static bool ends_with_fight(const Table *table G_GNUC_UNUSED, const Character *who G_GNUC_UNUSED,
                            Condition *condition)
{
    return !condition_anchor(condition) || ends_with_anchor(condition);
}

void conditions_turn_starts(Scene *scene, const Character *acting)
{
    end_those(scene, (TurnMoment){waits_on, ends_at_start, RUNS_OUT_ALWAYS}, acting);
}

void conditions_turn_ends(Scene *scene, const Character *acting)
{
    end_those(scene, (TurnMoment){waits_on, ends_at_end, RUNS_OUT_ALWAYS}, acting);
}

void conditions_fight_ends(Scene *scene)
{
    end_those(scene, (TurnMoment){waits_on_a_turn, ends_with_fight, RUNS_OUT_NEVER}, NULL);
}
