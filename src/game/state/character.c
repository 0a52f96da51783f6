#include "game/state/character.h"

#include "base/limits.h"

Character *character_new(const char *name)
{
    return RECORD_NEW(Character, &CHARACTER_SCHEMA, name);
}

void character_free(Character *who)
{
    if (who)
        record_free(&who->record);
}

Sheet *character_edit_sheet(Character *who)
{
    record_unshare(&who->record);
    return (Sheet *)who->shared;
}

void character_put(Character *who, Space space)
{
    static const Field *field;
    if (g_once_init_enter(&field))
        g_once_init_leave(&field, schema_field(&CHARACTER_SCHEMA, "space", PLAY));
    field_set_text(&who->record, field, space ? space_name(space).text : NULL);
}

Trait *find_trait_at(const Character *who, guint index)
{
    const GPtrArray *attributes = who->avatar.attributes;
    return index < attributes->len ? attributes->pdata[index]
                                   : who->avatar.skills->pdata[index - attributes->len];
}

Trait *find_trait(const Character *who, const char *name)
{
    Trait *attribute = FIND(Trait, who->avatar.attributes, name);
    return attribute ? attribute : FIND(Trait, who->avatar.skills, name);
}

GPtrArray *character_traits(const Character *who)
{
    GPtrArray *traits = g_ptr_array_new();
    g_ptr_array_extend(traits, who->avatar.attributes, NULL, NULL);
    g_ptr_array_extend(traits, who->avatar.skills, NULL, NULL);
    return traits;
}

bool trait_is_attribute(const Trait *trait)
{
    return trait->schema == &ATTRIBUTE_SCHEMA;
}

GPtrArray *character_abilities(const Character *who)
{
    GPtrArray *abilities = g_ptr_array_new();
    g_ptr_array_extend(abilities, who->sheet->abilities, NULL, NULL);
    EACH (const Manifestation, manifestation, who->sheet->manifestations)
        g_ptr_array_extend(abilities, manifestation->abilities, NULL, NULL);
    return abilities;
}

GPtrArray *character_usables(const Character *who)
{
    GPtrArray *usables = character_abilities(who);
    EACH (Ability, item, who->items)
        if (ability_has_workings(item))
            g_ptr_array_add(usables, item);
    return usables;
}

const Ability *character_ability(const Character *who, const char *name)
{
    const Ability *ability = FIND(Ability, who->sheet->abilities, name);
    EACH (const Manifestation, manifestation, who->sheet->manifestations)
        ability = ability ? ability : FIND(Ability, manifestation->abilities, name);
    return ability;
}

const Ability *channel_ability(const Character *who, const Channel *channel)
{
    const Symbol name = channel->record.symbol;
    const Ability *ability = FIND_SYMBOL(Ability, who->sheet->abilities, name);
    EACH (const Manifestation, manifestation, who->sheet->manifestations)
        if (!ability || !ability_is_channeled(ability))
            ability = FIND_SYMBOL(Ability, manifestation->abilities, name);
    ability = ability ? ability : FIND_SYMBOL(Ability, who->items, name);
    return ability && ability_is_channeled(ability) ? ability : NULL;
}

const Manifestation *ability_source(const Character *who, const Ability *ability)
{
    EACH (const Manifestation, manifestation, who->sheet->manifestations)
        if (g_ptr_array_find(manifestation->abilities, ability, NULL))
            return manifestation;
    return NULL;
}

const char *condition_name(const Condition *condition)
{
    return condition->twin_of ? condition->twin_of : condition->name;
}

Condition *character_open_condition(const Character *who, const char *name)
{
    EACH (Condition, condition, who->conditions)
        if (!condition->secret && name_equal(condition_name(condition), name))
            return condition;
    return NULL;
}

void condition_stand_if_alone(const Character *who, Condition *condition)
{
    if (!condition->twin_of || list_find(who->conditions, condition->twin_of))
        return;
    EACH (const Condition, other, who->conditions)
        if (other->twin_of && other->serial < condition->serial &&
            name_equal(other->twin_of, condition->twin_of))
            return;
    record_rename(&condition->record, condition->twin_of);
    text_set(&condition->twin_of, NULL);
}

Balance character_balance(const Character *who, const Trait *trait)
{
    const LedgerEntry *entry = FIND_SYMBOL(LedgerEntry, who->advocate.ledger, trait->record.symbol);
    return entry ? entry->balance : (Balance){{0, 0}};
}

Whole character_reserved(const Character *who, const Channel *channel, const Stat *stat)
{
    const Ability *ability = channel_ability(who, channel);
    return ability ? ability_price(ability, tally_of(ability->channel, &stat->record),
                                   channel->paid_rank)
                   : 0;
}

bool character_is_veiled(const Character *who, Whole from)
{
    return who->side == SIDE_FOE || (who->closed && !character_answers_to(who, from));
}

bool character_can_act(const Character *who, GError **error)
{
    if (who->down)
        return fail(error, "%s is %s", who->name,
                    who->dead ? "dead" : "down, and needs healing first");
    return !who->overloaded ||
           fail(error, "%s is overloaded, and must drop a channel first", who->name);
}

static void derive_stat(const Character *who, Stat *stat)
{
    Whole max = stat->base_max;
    stat->channel = 0;
    EACH (const Equipment, item, who->sheet->equipment)
        max += item->worn ? tally_of(item->raises, &stat->record) : 0;
    EACH (const Channel, channel, who->channels) {
        const Ability *ability = channel_ability(who, channel);
        max += ability ? tally_of(ability->raises, &stat->record) : 0;
        stat->channel += character_reserved(who, channel, stat);
    }
    stat->max = CLAMP(max, 0, LIMIT_STAT);
    if (stat->bandwidth == UNSET || stat->bandwidth > stat->max)
        stat->bandwidth = stat->max;
}

static HealthWord health_word(const Character *who, const Stat *health)
{
    if (who->dead || (health && health->bandwidth == 0))
        return HEALTH_DOWN;
    if (!health || health->bandwidth == health->max)
        return HEALTH_UNHURT;
    return health->bandwidth * 2 <= health->max ? HEALTH_BLOODIED : HEALTH_HURT;
}

static bool says_nothing(const Ability *ability)
{
    return !ability_does(ability) && !ability_test(ability) && !ability->text &&
           !ability_is_channeled(ability);
}

/* A Manifestation's ability that says nothing deals its Power. */
static void complete_sheet(Character *who)
{
    bool complete = true;
    EACH (const Manifestation, manifestation, who->sheet->manifestations)
        EACH (const Ability, ability, manifestation->abilities)
            complete = complete && !says_nothing(ability);
    if (complete)
        return;
    const Sheet *sheet = character_edit_sheet(who);
    EACH (const Manifestation, manifestation, sheet->manifestations)
        EACH (Ability, ability, manifestation->abilities)
            if (says_nothing(ability))
                field_set_text(&ability->record, schema_field(ability->schema, "effect", SHEET),
                               "deal power");
}

void character_derive(Character *who, const Settings *settings)
{
    EACH (Channel, channel, who->channels) {
        const Ability *ability = channel_ability(who, channel);
        if (channel->paid_rank == UNSET)
            channel->paid_rank = channel->rank != UNSET ? MIN(channel->rank, LIMIT_RANK)
                                 : ability              ? ability->rank
                                                        : 1;
        if (channel->group == 0 || channel->rank == UNSET)
            channel->rank = channel->paid_rank;
    }
    complete_sheet(who);
    EACH (Stat, stat, who->stats)
        derive_stat(who, stat);
    EACH_TRAIT (trait, who) {
        growth_take_steps(trait, settings);
        trait_derive(trait, settings);
    }
    who->closed = who->side == SIDE_PARTY && settings->party_sheets == SHEETS_CLOSED;
    who->health = health_word(who, FIND_SYMBOL(Stat, who->stats, *settings->health_symbol));
}

static bool has_fills_trigger(const Character *who, const Stat *stat)
{
    g_autoptr(GPtrArray) abilities = character_usables(who);
    EACH (const Ability, ability, abilities) {
        const Trigger *trigger = ability->compiled.when;
        if (trigger && trigger->kind == WHEN_FILLS && trigger->symbol == stat->record.symbol)
            return true;
    }
    return false;
}

void character_note_starts(Character *who)
{
    bool any = who->sheet->manifestations->len + who->items->len > 0;
    EACH (const Ability, ability, who->sheet->abilities)
        any = any || ability->when;
    EACH (Stat, stat, who->stats) {
        if (!any || !has_fills_trigger(who, stat))
            stat->starts_at = UNSET;
        else if (stat->starts_at == UNSET)
            stat->starts_at = stat->bandwidth == UNSET ? LIMIT_STAT : stat->bandwidth;
    }
}

void character_refill(Character *who)
{
    EACH (Stat, stat, who->stats)
        stat->bandwidth = stat->starts_at == UNSET ? stat->max : MIN(stat->starts_at, stat->max);
}

void character_relax(Character *who)
{
    EACH_TRAIT (trait, who)
        trait->selected = effort_plain(0);
}

void character_stop_fighting(Character *who)
{
    bool exerting = false;
    EACH_TRAIT (trait, who)
        exerting = exerting || trait->selected.intensity > 0;
    EACH_TRAIT (trait, who)
        trait->fought_at = exerting ? trait->selected.intensity : trait->fought_at;
    character_relax(who);
}
