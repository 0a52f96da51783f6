#include "game/time/conditions.h"

#include "base/limits.h"
#include "game/acts/influences.h"
#include "game/state/changes.h"
#include "game/teams.h"
#include "game/time/expiry.h"
#include "game/triggers/cues.h"

static bool drain_is_within_limit(Scene *scene, const Condition *model)
{
    g_autoptr(Expression) amount =
        model && model->drain ? expression_parse_amount(model->drain, NULL) : NULL;
    return !amount || range_holds((Range){0, LIMIT_STAT}, amount->term->bounds.most) ||
           refuse(scene, "A drain runs from 0 to the limit of %s", whole_text(LIMIT_STAT).text);
}

static void remove_the_open(Character *who, const char *name)
{
    for (Condition *open = NULL; (open = character_open_condition(who, name));)
        g_ptr_array_remove(who->conditions, open);
}

Condition *condition_apply(Scene *scene, Character *who, const char *name, const Condition *model)
{
    if (!name_check(name, &scene->error) || !drain_is_within_limit(scene, model))
        return NULL;
    list_remove(table_touch(scene->table, who)->conditions, name);
    remove_the_open(who, name);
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
    enum { LONGEST_MARK = 24 };
    g_autofree char *start = text_excerpt(name);
    g_autofree char *short_mark =
        g_utf8_substring(mark, 0, MIN(g_utf8_strlen(mark, -1), LONGEST_MARK));
    g_autofree char *own_name = g_strdup_printf("%s (%s)", start, short_mark);
    for (int number = 2; list_find(who->conditions, own_name); number++) {
        g_free(own_name);
        own_name = g_strdup_printf("%s (%s %d)", start, short_mark, number);
    }
    Condition *twin = condition_apply(scene, who, own_name, model);
    if (twin)
        text_set(&twin->twin_of, name);
    return twin;
}

Condition *condition_apply_openly(Scene *scene, Character *who, const char *name,
                                  const Condition *model)
{
    const Condition *there = FIND(Condition, who->conditions, name);
    if (!there || !there->secret)
        return condition_apply(scene, who, name, model);
    remove_the_open(table_touch(scene->table, who), name);
    return apply_twin(scene, who, name, "known", model);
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
    if (condition_anchor(condition) &&
        !name_equal(condition_anchor(condition), terms->anchor->name)) {
        condition->ticks_left = MAX(condition->ticks_left, 1);
        return;
    }
    const bool through = terms->through || (condition->through && condition->turn == TURN_AWAITED);
    condition_forget_anchor(condition);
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
        condition->turn = condition_anchor(condition) ? condition->turn : TURN_AWAITED;
    } else if (terms->channel) {
        condition->held = true;
        texts_add(
            OBTAIN(Hold, terms->channel->holds, &HOLD_SCHEMA, condition_name(condition))->bearers,
            "%s", who->name);
    } else {
        condition_forget_anchor(condition);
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
    return condition_has_term(condition) && !condition_anchor(condition) && !condition->held &&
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
    const bool endless = condition && !condition_has_term(condition);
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

bool stat_is_drained(const Character *who, const Stat *stat)
{
    EACH (const Condition, condition, who->conditions)
        if (condition->stat && name_equal(condition->stat, stat->name))
            return true;
    return false;
}
