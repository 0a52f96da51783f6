
#include "game/conditions.h"

#include "base/limits.h"
#include "game/acts/influences.h"

static bool drain_is_within_limit(Scene *scene, const Condition *model)
{
    g_autoptr(Expression) amount =
        model && model->drain ? expression_parse_amount(model->drain, NULL) : NULL;
    return !amount || range_holds((Range){0, LIMIT_STAT}, amount->term->bounds.most) ||
           refuse(scene, "A drain runs from 0 to the limit of %s", whole_text(LIMIT_STAT).text);
}

Condition *condition_apply(Scene *scene, Character *who, const char *name, const Condition *model)
{
    if (!name_check(name, &scene->error) || !drain_is_within_limit(scene, model))
        return NULL;
    list_remove(who->conditions, name);
    if (who->conditions->len >= LIMIT_LIST)
        return refuse_null(scene, "The limit is %s conditions on a character",
                           whole_text(LIMIT_LIST).text);
    Whole newest = 0;
    EACH (const Character, other, scene->table->characters)
        EACH (const Condition, held, other->conditions)
            newest = MAX(newest, held->serial);
    Condition *condition =
        model ? RECORD_COPY(Condition, model) : RECORD_NEW(Condition, &CONDITION_SCHEMA, NULL);
    g_ptr_array_add(who->conditions, condition);
    text_set(&condition->name, name);
    condition->serial = newest + 1;
    condition->secret = scene->secret;
    return condition;
}

bool condition_is_warded_off(Scene *scene, const Character *who, const char *name)
{
    const bool immune = immunity_to(scene->table, who, name) != NULL;
    if (immune)
        tell(scene, who, EVENT_IMMUNE, .thing = name);
    return immune;
}

void condition_describe_drain(Listener *listener, const Condition *condition)
{
    if (condition->drain && condition->stat)
        tell_part(listener,
                  &(Event){.kind = PART_DRAINS, .dice = condition->drain, .stat = condition->stat});
    if (condition->roll)
        tell_part(listener, &(Event){.kind = PART_WHEN_LOSING, .dice = condition->roll});
    if (condition->every > 1)
        tell_part(listener, &(Event){.kind = PART_EVERY, .amount = condition->every});
    if (condition->save)
        tell_part(listener, &(Event){.kind = PART_UNLESS,
                                     .dice = condition->save,
                                     .target = condition->save_target});
}

static const char *anchor_of(const Condition *condition)
{
    return condition->until ? condition->until : condition->through;
}

bool play_afflict(Scene *scene, Character *who, const Act *act)
{
    const Character *anchor = table_named(scene->table, anchor_of(act->condition));
    if (anchor && anchor->benched)
        return refuse(scene, "%s is benched, and has no turn", anchor->name);
    if (condition_is_warded_off(scene, who, act->condition->name))
        return true;
    const Condition *condition = condition_apply(scene, who, act->condition->name, act->condition);
    if (!condition)
        return false;
    tell(scene, who, EVENT_AFFLICTED, .thing = condition->name);
    if (condition->level != 1)
        tell_also(scene, PART_LEVEL, .amount = condition->level);
    if (anchor)
        tell_also(scene, condition->until ? PART_UNTIL : PART_THROUGH, .other = mention(anchor));
    else if (condition->ticks_left != UNSET)
        tell_also(scene, PART_FOR, .amount = condition->ticks_left);
    condition_describe_drain(scene->listener, condition);
    return true;
}

bool play_cure(Scene *scene, Character *who, const Act *act)
{
    Condition *condition = FIND(Condition, who->conditions, act->name);
    tell(scene, who, condition->channel ? EVENT_OVERPOWER_CURED : EVENT_CURED,
         .thing = condition->name, .secret = condition->secret);
    g_ptr_array_remove(who->conditions, condition);
    return true;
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

/* Decides whether a condition ends now, and may advance it otherwise. */
typedef bool (*Ending)(const Table *table, const Character *who, Condition *condition,
                       const Character *acting);

static bool end_those(Scene *scene, Ending ends, const Character *acting)
{
    bool any = false;
    EACH (Character, who, scene->table->characters) {
        for (guint i = 0; i < who->conditions->len; i++) {
            Condition *condition = who->conditions->pdata[i];
            if (!ends(scene->table, who, condition, acting))
                continue;
            tell(scene, who, condition->channel ? EVENT_OVERPOWER_ENDS : EVENT_CONDITION_ENDS,
                 .thing = condition->name, .secret = condition->secret);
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

static bool is_held(const Table *table, const Character *who, const Condition *condition)
{
    EACH (const Character, holder, table->characters)
        EACH (const Channel, channel, holder->channels) {
            const Hold *hold = FIND(Hold, channel->holds, condition->name);
            if (hold && names_hold(hold->bearers, who->name))
                return true;
        }
    return false;
}

static bool is_spent(const Table *table, const Character *who, Condition *condition,
                     const Character *acting G_GNUC_UNUSED)
{
    const bool lingers = !who->benched && condition->turn != TURN_OVER;
    const Character *anchor = table_named(table, anchor_of(condition));
    return (condition->ticks_left == 0 && !lingers) ||
           (condition->held && !is_held(table, who, condition)) ||
           (anchor_of(condition) && (!anchor || anchor->benched)) ||
           (condition->channel && !list_find(who->channels, condition->channel)) ||
           (condition->stat && !character_stat(who, condition->stat)) ||
           (condition->rival && contest_is_over(table, who, condition));
}

/* `condition` is NULL, or one that each must still have from a channel. */
static void forget_the_gone(const Table *table, GPtrArray *names, const char *condition)
{
    for (guint i = names->len; i-- > 0;) {
        const Character *who = table_named(table, names->pdata[i]);
        const Condition *held =
            who && condition ? FIND(Condition, who->conditions, condition) : NULL;
        if (!who || (condition && !(held && held->held)))
            g_ptr_array_remove_index(names, i);
    }
}

static void channel_forget_the_gone(const Table *table, Channel *channel)
{
    forget_the_gone(table, channel->targets, NULL);
    for (guint i = channel->holds->len; i-- > 0;) {
        Hold *hold = channel->holds->pdata[i];
        forget_the_gone(table, hold->bearers, hold->name);
        if (hold->bearers->len == 0)
            g_ptr_array_remove_index(channel->holds, i);
    }
}

void conditions_settle(Scene *scene)
{
    /* One side of a Contest ending ends the other, which may already have been passed. */
    if (end_those(scene, is_spent, NULL))
        end_those(scene, is_spent, NULL);
    EACH (const Character, who, scene->table->characters)
        EACH (Channel, channel, who->channels)
            channel_forget_the_gone(scene->table, channel);
}

static bool waits_on(const Character *who, const Condition *condition, const Character *acting)
{
    if (anchor_of(condition))
        return name_equal(anchor_of(condition), acting->name);
    return who == acting && condition->ticks_left != UNSET;
}

static bool ends_at_start(const Table *table G_GNUC_UNUSED, const Character *who,
                          Condition *condition, const Character *acting)
{
    if (!waits_on(who, condition, acting))
        return false;
    if (condition->turn == TURN_AWAITED)
        condition->turn = TURN_UNDERWAY;
    return condition->until != NULL;
}

static bool ends_at_end(const Table *table G_GNUC_UNUSED, const Character *who,
                        Condition *condition, const Character *acting)
{
    if (!waits_on(who, condition, acting) || condition->turn != TURN_UNDERWAY)
        return false;
    condition->turn = TURN_OVER;
    return condition->through || condition->ticks_left == 0;
}

static bool waits_on_a_turn(const Table *table G_GNUC_UNUSED, const Character *who G_GNUC_UNUSED,
                            Condition *condition, const Character *acting G_GNUC_UNUSED)
{
    return anchor_of(condition) || condition->ticks_left == 0;
}

void conditions_turn_starts(Scene *scene, const Character *acting)
{
    end_those(scene, ends_at_start, acting);
}

void conditions_turn_ends(Scene *scene, const Character *acting)
{
    end_those(scene, ends_at_end, acting);
}

void conditions_fight_ends(Scene *scene)
{
    end_those(scene, waits_on_a_turn, NULL);
}

static void rename_among(GPtrArray *names, const char *from, const char *to)
{
    EACH (const char, name, names)
        if (name_equal(name, from))
            text_set((char **)&names->pdata[name_at], to);
}

void conditions_rename(Table *table, const char *from, const char *to)
{
    EACH (const Character, who, table->characters) {
        EACH (const Channel, channel, who->channels) {
            rename_among(channel->targets, from, to);
            EACH (const Hold, hold, channel->holds)
                rename_among(hold->bearers, from, to);
        }
        EACH (Condition, condition, who->conditions) {
            char **const mentions[] = {&condition->until, &condition->through, &condition->rival};
            for (size_t i = 0; i < G_N_ELEMENTS(mentions); i++)
                if (*mentions[i] && name_equal(*mentions[i], from))
                    text_set(mentions[i], to);
        }
    }
}
