#include "game/triggers/answers.h"

#include "base/limits.h"
#include "game/acts/influences.h"
#include "game/acts/reading.h"
#include "game/acts/resolver.h"
#include "game/acts/targets.h"
#include "game/ground/shoves.h"
#include "game/intensity/checks.h"
#include "game/reports.h"
#include "game/settle.h"
#include "game/state/changes.h"
#include "game/summons.h"
#include "game/triggers/reactions.h"

static bool is_of_its_own_making(const Cues *cues, const Cue *cue, const Character *owner,
                                 const Ability *ability)
{
    for (Whole cause = cue->cause; cause > 0;) {
        const Played *played = &g_array_index(cues->played, Played, cause - 1);
        if (played->owner == owner->id && played->ability == ability->record.symbol)
            return true;
        cause = played->cause;
    }
    return false;
}

/* A fall that was healed within the same act is none. */
static bool still_holds(const Table *table, const Cue *cue)
{
    const Character *who = table_character(table, cue->who);
    if (cue->kind == WHEN_DOWN)
        return !who || who->down;
    return (cue->kind != WHEN_UP && cue->kind != WHEN_BLOODIED) || (who && !who->down);
}

static bool can_afford_traits(const Table *table, const Character *owner, const Ability *ability)
{
    FEW_NEW(traits);
    ability_traits(&traits, owner, ability);
    EACH (const Trait, trait, &traits.list)
        if (!owner->down &&
            !check_can_charge(owner, trait, trait->selected, table_rules(table), NULL))
            return false;
    return true;
}

static bool is_of_a_secret(const Table *table, const Cue *cue, const Character *owner,
                           const Ability *ability)
{
    const NamedCondition *ended =
        cue->kind == WHEN_ENDS ? FIND_SYMBOL(NamedCondition, table->world->conditions, cue->name)
                               : NULL;
    if (ended && g_ptr_array_find(ended->triggers, ability, NULL))
        return cue->secret;
    EACH (const Condition, condition, owner->conditions) {
        const NamedCondition *meaning = condition_meaning(table, condition);
        if (meaning && g_ptr_array_find(meaning->triggers, ability, NULL))
            return !character_open_condition(owner, meaning->name);
    }
    return false;
}

static bool count_play(Scene *scene, const Cue *cue, const Character *owner, const Ability *ability)
{
    Cues *cues = scene->cues;
    if (!cues->played)
        cues->played = g_array_new(FALSE, FALSE, sizeof(Played));
    g_array_append_vals(cues->played, &(Played){owner->id, ability->record.symbol, cue->cause}, 1);
    cues->cause = cues->played->len;
    return cues->played->len <= LIMIT_TRIGGERS ||
           refuse(scene, "That would play more than the limit of %s triggers at once",
                  whole_text(LIMIT_TRIGGERS).text);
}

/* How many times it has played in this long wait, with this one; or 0 outside one. */
static guint count_repeat(Cues *cues, const Character *owner, const Ability *ability)
{
    if (!cues->in_a_long_wait)
        return 0;
    if (!cues->repeats)
        cues->repeats = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    char *key = g_strdup_printf("%lld %s", owner->id, ability->name);
    const guint count = GPOINTER_TO_UINT(g_hash_table_lookup(cues->repeats, key)) + 1;
    g_hash_table_insert(cues->repeats, key, GUINT_TO_POINTER(count));
    return count;
}

static bool play(Scene *scene, const Cue *cue, Character *owner, const Ability *ability,
                 const Character *other, const Targeting *targeting)
{
    enum { MOST_REPEATS_TOLD = 3 };
    const Trigger *trigger = ability->compiled.when;
    const bool joins_late = cue->kind == WHEN_FIGHT_STARTS && cue->who;
    if (!count_play(scene, cue, owner, ability))
        return false;
    Use use = {owner,
               ability,
               &(Act){0},
               &targeting->targets.list,
               {ability->rank, ability->rank},
               .totals = &(ActTotals){0},
               .by_itself = true,
               .harm = cue->kind == WHEN_HURT ? cue->amount : 0,
               .area = targeting->area};
    if (scene->cues->prelude)
        scene->cues->prelude(scene->cues->prelude_data);
    scene->secret = is_of_a_secret(scene->table, cue, owner, ability);
    Listener *listener = scene->listener;
    const guint repeat = count_repeat(scene->cues, owner, ability);
    if (repeat == MOST_REPEATS_TOLD + 1)
        tell(scene, owner, EVENT_PLAYS_ON, .thing = ability->name, .secret = cue->secret);
    scene->listener = repeat > MOST_REPEATS_TOLD ? NULL : listener;
    tell(scene, owner, EVENT_TRIGGERED, .thing = ability->name, .word = WHEN_FORMS[trigger->kind],
         .stat = trigger->name, .amount = trigger->level, .other = mention(other),
         .total = joins_late, .secret = cue->secret);
    const bool played = use_play_out(scene, &use, use_play);
    report_done(scene);
    scene->listener = listener;
    scene->secret = false;
    if (played)
        settle(scene);
    return played;
}

/* A player could learn of another's sheet from it, and then take the move back. */
static bool tells_of_another(const Character *owner, const Targeting *targeting, Viewer player)
{
    EACH (const Character, target, &targeting->targets.list)
        if (character_is_veiled(target, player))
            return true;
    return !character_answers_to(owner, player);
}

/* A blow at one who is down already is no use, unless their fall is what it answers. */
static bool is_worth_offering(const Table *table, const Character *owner, const Ability *ability,
                              const Character *other)
{
    const bool too_late = other && other->down && ability_is_aimed(ability) && !ability->area &&
                          ability->compiled.when->kind != WHEN_DROPS &&
                          !ability_helps(table, owner, ability);
    return !too_late && !(other && other->hidden) &&
           ability_can_use(table, owner, ability, ability->rank, NULL);
}

static bool answer_with(Scene *scene, const Cue *cue, Character *owner, const Ability *ability,
                        Viewer actor)
{
    Table *table = scene->table;
    const bool has_other = when_has_other(ability->compiled.when->kind);
    const Character *other = has_other ? table_character(table, cue_other(cue, owner)) : NULL;
    other = other && !other->benched ? other : NULL;
    if (owner->benched || owner->yielded || summons_is_unbound(table, owner) ||
        (owner->down && !ability_works_down(ability)) ||
        (has_other && !other && ability_is_aimed(ability)) ||
        is_of_its_own_making(scene->cues, cue, owner, ability) ||
        !can_afford_traits(table, owner, ability))
        return true;
    /* One that is out of range, or whose area would do no good, doesn't answer. */
    TARGETING_NEW(targeting);
    if (!targets_of_trigger(&targeting, table, owner, ability, other, NULL))
        return true;
    if (ability->asks) {
        if (is_worth_offering(table, owner, ability, other))
            reaction_offer(scene, table_touch(table, owner), ability,
                           ability_is_aimed(ability) || ability->area ? other : NULL,
                           cue->kind == WHEN_HURT ? cue->amount : 0);
        return true;
    }
    if (!ability_can_play_itself(owner, ability, NULL))
        return true;
    scene->probed =
        scene->probed || (actor != VIEWER_GM && tells_of_another(owner, &targeting, actor));
    return play(scene, cue, table_touch(table, owner), ability, other, &targeting);
}

/* A trigger can take away its owner's items and conditions, or its owner. */
static bool answer_by(Scene *scene, const Cue *cue, Whole id, Viewer actor)
{
    g_autoptr(GArray) answered = ids_new();
    for (bool found = true; found;) {
        Character *owner = table_character(scene->table, id);
        FEW_NEW(triggers);
        if (owner)
            character_triggers_for(&triggers, scene->table, owner, cue);
        found = false;
        EACH (const Ability, ability, &triggers.list) {
            if (ids_hold(answered, (Whole)ability->record.symbol) ||
                !trigger_answers(ability->compiled.when, owner, scene->table, cue))
                continue;
            ids_add(answered, (Whole)ability->record.symbol);
            if (!answer_with(scene, cue, owner, ability, actor))
                return false;
            found = true;
            break;
        }
        summons_settle(scene, SUMMONS_UNBOUND);
    }
    return true;
}

static bool answer(Scene *scene, Cue cue, Viewer actor)
{
    if (!still_holds(scene->table, &cue))
        return true;
    g_autoptr(GPtrArray) order = table_order(scene->table);
    g_autoptr(GArray) owners = ids_new();
    EACH (const Character, who, order)
        if (!cue.who || cue.kind == WHEN_TURN_ENDS || who->id == cue.who || who->id == cue.other)
            g_array_append_val(owners, who->id);
    /* One who has just joined a fight has no place in the order yet. */
    if (cue.who)
        ids_add(owners, cue.who);
    EACH_IN (const Whole, id, owners)
        if (!answer_by(scene, &cue, *id, actor))
            return false;
    return true;
}

static bool answer_all(Scene *scene)
{
    Cues *cues = scene->cues;
    const Aside aside = scene_step_aside(scene);
    cues->in_a_long_wait = aside.brief;
    bool answered = true;
    while (answered && cues_are_waiting(scene))
        answered = answer(scene, g_array_index(cues->waiting, Cue, cues->next++), aside.actor);
    cues->cause = 0;
    scene_step_back(scene, aside);
    return answered;
}

bool triggers_answer(Scene *scene)
{
    settle(scene);
    do {
        summons_settle(scene, SUMMONS_UNBOUND);
        if (cues_are_waiting(scene) && !answer_all(scene))
            return false;
        summons_settle(scene, SUMMONS_FALLEN);
    } while (cues_are_waiting(scene));
    return true;
}
