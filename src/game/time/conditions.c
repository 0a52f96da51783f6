#include "game/time/conditions.h"

#include "base/limits.h"
#include "game/acts/influences.h"
#include "game/state/changes.h"
#include "game/teams.h"
#include "game/triggers/cues.h"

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
    list_remove(table_touch(scene->table, who)->conditions, name);
    for (Condition *twin = NULL; (twin = character_open_condition(who, name));)
        g_ptr_array_remove(who->conditions, twin);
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
    record_rename(&condition->record, name);
    condition->serial = newest + 1;
    condition->secret = scene->secret;
    return condition;
}

static Condition *apply_twin(Scene *scene, Character *who, const char *name, const char *mark,
                             const Condition *model)
{
    g_autofree char *start = text_excerpt(name);
    g_autofree char *own_name = g_strdup_printf("%s (%s)", start, mark);
    Condition *twin = condition_apply(scene, who, own_name, model);
    if (twin)
        text_set(&twin->twin_of, name);
    return twin;
}

Condition *condition_apply_openly(Scene *scene, Character *who, const char *name,
                                  const Condition *model)
{
    const Condition *there = FIND(Condition, who->conditions, name);
    return there && there->secret ? apply_twin(scene, who, name, "known", model)
                                  : condition_apply(scene, who, name, model);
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

/* Ticks, a turn and a channel are each a term. It lasts while any is left, or for ever if it never
 * had one. */
static bool has_term(const Condition *condition)
{
    return condition->ticks_left != UNSET || anchor_of(condition) || condition->held;
}

static void forget_anchor(Condition *condition)
{
    text_set(&condition->until, NULL);
    text_set(&condition->through, NULL);
    condition->turn = TURN_AWAITED;
}

static void tell_lasting(Scene *scene, const Condition *condition, const Character *anchor)
{
    if (condition->level != 1)
        tell_also(scene, PART_LEVEL, .amount = condition->level);
    if (anchor)
        tell_also(scene, condition->until ? PART_UNTIL : PART_THROUGH, .other = mention(anchor));
    else if (condition->ticks_left != UNSET && !condition->held)
        tell_also(scene, PART_FOR, .amount = condition->ticks_left);
}

/* Of two characters' turns the later can't be told, so the one that is there gets a tick more. */
static void add_anchor(Condition *condition, const Infliction *terms)
{
    if (anchor_of(condition) && !name_equal(anchor_of(condition), terms->anchor->name)) {
        condition->ticks_left = MAX(condition->ticks_left, 1);
        return;
    }
    const bool through = terms->through || (condition->through && condition->turn == TURN_AWAITED);
    forget_anchor(condition);
    text_set(through ? &condition->through : &condition->until, terms->anchor->name);
}

/* Returns whether that makes it last any longer. */
static bool add_term(Condition *condition, const Character *who, const Infliction *terms)
{
    if (terms->anchor) {
        add_anchor(condition, terms);
        if (terms->ticks != UNSET)
            condition->ticks_left = MAX(condition->ticks_left, MIN(terms->ticks, LIMIT_TICKS));
    } else if (terms->ticks != UNSET) {
        if (terms->ticks < condition->ticks_left)
            return false;
        condition->ticks_left = MIN(terms->ticks, LIMIT_TICKS);
        condition->turn = anchor_of(condition) ? condition->turn : TURN_AWAITED;
    } else if (terms->channel) {
        condition->held = true;
        texts_add(
            OBTAIN(Hold, terms->channel->holds, &HOLD_SCHEMA, condition_name(condition))->bearers,
            "%s", who->name);
    } else {
        forget_anchor(condition);
        condition->ticks_left = UNSET;
        condition->held = false;
    }
    return true;
}

/* The newest charm is the one that counts, so one that is renewed goes to the end. */
static void charm(Character *who, Condition *condition, const Character *inflicter)
{
    g_autofree char *team = g_strdup(team_of_charm(who, inflicter));
    text_set(&condition->team, team);
    guint place = 0;
    g_ptr_array_find(who->conditions, condition, &place);
    g_ptr_array_add(who->conditions, g_ptr_array_steal_index(who->conditions, place));
}

static bool is_outlasted(const Condition *condition, const Infliction *terms)
{
    if (terms->anchor || terms->ticks == UNSET)
        return !terms->anchor && !terms->channel;
    return has_term(condition) && !anchor_of(condition) && !condition->held &&
           terms->ticks >= condition->ticks_left;
}

/* The open condition that these terms add to, or NULL. Another team's charm that may outlast them
 * is left as it is, to count again when they end. */
static Condition *condition_to_renew(const Character *who, const char *name,
                                     const Infliction *terms)
{
    Condition *outlasted = NULL;
    EACH (Condition, condition, who->conditions) {
        if (condition->secret || !name_equal(condition_name(condition), name))
            continue;
        if (!condition->team || name_equal(condition->team, team_of_charm(who, terms->inflicter)))
            return condition;
        outlasted = is_outlasted(condition, terms) ? condition : outlasted;
    }
    return outlasted;
}

static Condition *condition_to_start(Scene *scene, Character *who, const char *name,
                                     const Infliction *terms)
{
    return character_open_condition(who, name)
               ? apply_twin(scene, who, name, team_of_charm(who, terms->inflicter), NULL)
               : condition_apply_openly(scene, who, name, NULL);
}

bool condition_inflict(Scene *scene, Character *who, const char *name, const Infliction *terms)
{
    if (condition_is_warded_off(scene, who, name))
        return true;
    Condition *condition = condition_to_renew(who, name, terms);
    const bool endless = condition && !has_term(condition);
    const NamedCondition *meaning = FIND(NamedCondition, scene->table->world->conditions, name);
    const Whole before = condition ? condition->level : 0;
    const Whole given = terms->level == UNSET ? 1 : terms->level;
    const Whole level = meaning && meaning->stacks ? MIN(before + given, LIMIT_STAT) : given;
    const bool stronger = !condition || level > condition->level;
    if (!condition && !(condition = condition_to_start(scene, who, name, terms)))
        return false;
    condition->level = stronger ? level : condition->level;
    if (meaning && meaning->gives.charmed)
        charm(who, condition, terms->inflicter);
    if (stronger)
        cue(scene, who, WHEN_REACHES, .name = name_symbol(name), .amount = level, .before = before);
    const bool longer = !endless && add_term(condition, who, terms);
    if (!longer && !stronger) {
        tell(scene, who, EVENT_LASTS_LONGER, .thing = name);
    } else if (longer && terms->ticks != UNSET && condition->level == 1) {
        tell(scene, who, EVENT_INFLICTED, .thing = name, .amount = condition->ticks_left);
    } else {
        tell(scene, who, EVENT_AFFLICTED, .thing = name);
        tell_lasting(scene, condition, longer ? terms->anchor : NULL);
    }
    return true;
}

bool play_afflict(Scene *scene, Character *who, const Act *act)
{
    const Character *anchor = table_character(scene->table, act->other);
    if (anchor && anchor->benched)
        return refuse(scene, "%s is benched, and has no turn", anchor->name);
    if (condition_is_warded_off(scene, who, act->condition->name))
        return true;
    const Condition *replaced = FIND(Condition, who->conditions, act->condition->name);
    const Whole before = replaced ? replaced->level : 0;
    Condition *condition = condition_apply(scene, who, act->condition->name, act->condition);
    if (!condition)
        return false;
    cue(scene, who, WHEN_REACHES, .name = condition->record.symbol, .amount = condition->level,
        .before = before);
    if (anchor)
        text_set(condition->until ? &condition->until : &condition->through, anchor->name);
    if (act->amount_rolled)
        condition->ticks_left = CLAMP(act->number, 1, LIMIT_TICKS);
    tell(scene, who, EVENT_AFFLICTED, .thing = condition->name);
    tell_lasting(scene, condition, anchor);
    condition_describe_drain(scene->listener, condition);
    return true;
}

bool conditions_cure(Scene *scene, Character *who, const char *name)
{
    const guint before = who->conditions->len;
    for (guint i = before; i-- > 0;) {
        const Condition *condition = who->conditions->pdata[i];
        if (!name_equal(condition->name, name) && !name_equal(condition_name(condition), name))
            continue;
        tell(scene, who, condition->channel ? EVENT_OVERPOWER_CURED : EVENT_CURED,
             .thing = condition_name(condition), .secret = condition->secret);
        g_ptr_array_remove_index(who->conditions, i);
    }
    return who->conditions->len < before;
}

bool play_cure(Scene *scene, Character *who, const Act *act)
{
    return conditions_cure(scene, who, act->name) || act->in_group ||
           refuse(scene, "%s has no condition called %s", who->name, act->name);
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
    const Character *anchor = table_named(table, anchor_of(condition));
    return anchor_of(condition) && (!anchor || anchor->benched);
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
    const bool had_term = has_term(condition);
    condition->held = condition->held && is_held(table, who, condition);
    if (has_lost_anchor(table, condition))
        forget_anchor(condition);
    /* With nothing else to keep it, its last tick waits for its bearer's turn. */
    const bool lingers =
        !who->benched && condition->turn != TURN_OVER && !condition->held && !anchor_of(condition);
    if (condition->ticks_left == 0 && !lingers)
        condition->ticks_left = UNSET;
    return (had_term && !has_term(condition)) || has_lost_footing(table, who, condition);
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
    if (anchor_of(condition))
        return name_equal(anchor_of(condition), acting->name);
    return who == acting && condition->ticks_left != UNSET;
}

static bool ends_with_anchor(Condition *condition)
{
    forget_anchor(condition);
    return !has_term(condition);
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
    return anchor_of(condition) || condition->ticks_left == 0;
}

static bool ends_with_fight(const Table *table G_GNUC_UNUSED, const Character *who G_GNUC_UNUSED,
                            Condition *condition)
{
    return !anchor_of(condition) || ends_with_anchor(condition);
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

static void rename_among(GPtrArray *names, const char *from, const char *to)
{
    EACH (const char, name, names)
        if (name_equal(name, from))
            text_set((char **)&names->pdata[name_at], to);
}

void conditions_rename(Table *table, const char *from, const char *to)
{
    EACH (Layer, layer, table->time->map.layers)
        if (layer->owner && name_equal(layer->owner, from))
            text_set(&layer->owner, to);
    EACH (const Character, who, table->characters) {
        if (who->channels->len + who->conditions->len + who->reactions->len > 0)
            table_touch(table, who);
        if (who->summoner && name_equal(who->summoner, from))
            text_set(&table_touch(table, who)->summoner, to);
        EACH (Reaction, reaction, who->reactions)
            if (reaction->at && name_equal(reaction->at, from))
                text_set(&reaction->at, to);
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

bool stat_is_drained(const Character *who, const Stat *stat)
{
    EACH (const Condition, condition, who->conditions)
        if (condition->stat && name_equal(condition->stat, stat->name))
            return true;
    return false;
}
