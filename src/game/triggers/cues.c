#include "game/triggers/cues.h"

#include "game/acts/influences.h"
#include "game/teams.h"

static void forget_played(Cues *cues)
{
    g_clear_pointer(&cues->waiting, g_array_unref);
    g_clear_pointer(&cues->played, g_array_unref);
    cues->next = 0;
}

void cues_clear(Cues *cues)
{
    forget_played(cues);
    g_clear_pointer(&cues->repeats, g_hash_table_unref);
}

Whole cues_restart(Scene *scene)
{
    if (!scene->cues || cues_are_waiting(scene))
        return 0;
    const Whole played = scene->cues->played ? scene->cues->played->len : 0;
    forget_played(scene->cues);
    return played;
}

static void add_triggers(Few *triggers, const GPtrArray *abilities)
{
    EACH (const Ability, ability, abilities)
        if (ability->compiled.when && (!ability_is_item(ability) || ability->count > 0))
            few_add(triggers, ability);
}

void character_triggers(Few *triggers, const Table *table, const Character *who)
{
    add_triggers(triggers, who->sheet->abilities);
    EACH (const Manifestation, manifestation, who->sheet->manifestations)
        add_triggers(triggers, manifestation->abilities);
    add_triggers(triggers, who->items);
    EACH (const Condition, condition, who->conditions) {
        const NamedCondition *meaning = condition_meaning(table, condition);
        if (meaning && !condition_is_eclipsed(who, condition))
            add_triggers(triggers, meaning->triggers);
    }
}

void character_triggers_for(Few *triggers, const Table *table, const Character *who, const Cue *cue)
{
    character_triggers(triggers, table, who);
    const NamedCondition *ended =
        cue->kind == WHEN_ENDS && cue->who == who->id
            ? FIND_SYMBOL(NamedCondition, table->world->conditions, cue->name)
            : NULL;
    if (ended)
        add_triggers(triggers, ended->triggers);
}

bool character_awaits(const Table *table, const Character *who, When kind, Symbol name)
{
    FEW_NEW(triggers);
    character_triggers(&triggers, table, who);
    EACH (const Ability, ability, &triggers.list) {
        const Trigger *trigger = ability->compiled.when;
        if (trigger->kind == kind && (!name || trigger->symbol == name))
            return true;
    }
    return false;
}

Whole cue_other(const Cue *cue, const Character *owner)
{
    return cue->who == owner->id ? cue->other : cue->who;
}

static bool is_enemy_of(const Table *table, const Character *owner, Whole id)
{
    const Character *other = table_character(table, id);
    return other && !are_allies(owner, other);
}

bool trigger_answers(const Trigger *trigger, const Character *owner, const Table *table,
                     const Cue *cue)
{
    const bool by_owner = cue->other == owner->id && cue->who != owner->id;
    if (trigger->kind == WHEN_HITS || trigger->kind == WHEN_DROPS)
        return by_owner && cue->kind == (trigger->kind == WHEN_HITS ? WHEN_HIT : WHEN_DOWN);
    if (trigger->kind == WHEN_ENEMY_TURN_ENDS)
        return cue->kind == WHEN_TURN_ENDS && cue->amount > 0 &&
               is_enemy_of(table, owner, cue->who);
    if (trigger->kind != cue->kind || (cue->who && cue->who != owner->id) ||
        (trigger->name && trigger->symbol != cue->name))
        return false;
    return cue->kind != WHEN_REACHES ||
           (cue->before < trigger->level && cue->amount >= trigger->level);
}

static bool is_awaited_by(const Table *table, const Character *owner, const Cue *cue)
{
    FEW_NEW(triggers);
    if (owner)
        character_triggers(&triggers, table, owner);
    EACH (const Ability, ability, &triggers.list)
        if (trigger_answers(ability->compiled.when, owner, table, cue))
            return true;
    return false;
}

/* A condition that brings a trigger may yet be inflicted, but only after this event. */
static bool is_awaited(const Table *table, const Character *who, const Cue *cue)
{
    if (who && cue->kind != WHEN_TURN_ENDS)
        return is_awaited_by(table, who, cue) ||
               is_awaited_by(table, table_character(table, cue->other), cue);
    EACH (const Character, owner, table->characters)
        if (is_awaited_by(table, owner, cue))
            return true;
    return false;
}

void cue_note(Scene *scene, const Character *who, Cue cue)
{
    Cues *cues = scene->cues;
    cue.who = who ? who->id : 0;
    cue.cause = cues->cause;
    cue.secret = cue.secret || scene->secret;
    if (!is_awaited(scene->table, who, &cue))
        return;
    if (!cues->waiting)
        cues->waiting = g_array_new(FALSE, FALSE, sizeof(Cue));
    g_array_append_val(cues->waiting, cue);
}

void cue_hurt(Scene *scene, const Character *who, Whole harm, const char *kind)
{
    if (harm > 0)
        cue(scene, who, WHEN_HURT, .other = scene->user, .amount = harm,
            .name = kind ? name_symbol(kind) : 0);
}

Whole stat_move(Scene *scene, const Character *who, Stat *stat, Whole change)
{
    const Whole before = stat->bandwidth;
    const Whole moved = stat_change(stat, change);
    if (moved == 0 || !scene->cues)
        return moved;
    const bool of_health = stat->record.symbol == *table_rules(scene->table)->health_symbol;
    if (of_health && before * 2 > stat->max && stat->bandwidth * 2 <= stat->max)
        cue(scene, who, WHEN_BLOODIED, .other = 0);
    if (stat->bandwidth == stat->max || stat->bandwidth == 0)
        cue(scene, who, moved > 0 ? WHEN_FILLS : WHEN_EMPTIES, .name = stat->record.symbol);
    if (of_health && (who->down ? before == 0 : stat->bandwidth == 0))
        cue(scene, who, who->down ? WHEN_UP : WHEN_DOWN, .other = scene->user);
    return moved;
}
