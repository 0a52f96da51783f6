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
    g_ptr_array_extend(abilities, who->abilities, NULL, NULL);
    EACH (const Manifestation, manifestation, who->manifestations)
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
    const Ability *ability = FIND(Ability, who->abilities, name);
    EACH (const Manifestation, manifestation, who->manifestations)
        ability = ability ? ability : FIND(Ability, manifestation->abilities, name);
    return ability;
}

const Ability *channel_ability(const Character *who, const Channel *channel)
{
    const Ability *ability = FIND(Ability, who->abilities, channel->name);
    EACH (const Manifestation, manifestation, who->manifestations)
        if (!ability || !ability_is_channeled(ability))
            ability = FIND(Ability, manifestation->abilities, channel->name);
    ability = ability ? ability : FIND(Ability, who->items, channel->name);
    return ability && ability_is_channeled(ability) ? ability : NULL;
}

const Manifestation *ability_source(const Character *who, const Ability *ability)
{
    EACH (const Manifestation, manifestation, who->manifestations)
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

void condition_stand_alone(Condition *condition)
{
    if (condition->twin_of)
        text_set(&condition->name, condition->twin_of);
    text_set(&condition->twin_of, NULL);
}

Balance character_balance(const Character *who, const Trait *trait)
{
    const LedgerEntry *entry = FIND(LedgerEntry, who->advocate.ledger, trait->name);
    return entry ? entry->balance : (Balance){{0, 0}};
}

Whole character_reserved(const Character *who, const Channel *channel, const char *stat)
{
    const Ability *ability = channel_ability(who, channel);
    return ability ? ability_price(ability, tally_value(ability->channel, stat), channel->paid_rank)
                   : 0;
}

bool character_in_sight(const Character *who)
{
    return !who->hidden && !who->benched;
}

bool character_is_veiled(const Character *who, Whole from)
{
    return who->side == SIDE_FOE || (who->closed && who->id != from);
}

bool character_takes_part(const Character *who)
{
    return character_in_sight(who) && !who->yielded;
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
    EACH (const Equipment, item, who->equipment)
        max += item->worn ? tally_value(item->raises, stat->name) : 0;
    EACH (const Channel, channel, who->channels) {
        const Ability *ability = channel_ability(who, channel);
        max += ability ? tally_value(ability->raises, stat->name) : 0;
        stat->channel += character_reserved(who, channel, stat->name);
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
    EACH (const Manifestation, manifestation, who->manifestations)
        EACH (Ability, ability, manifestation->abilities)
            if (!ability_does(ability) && !ability_test(ability) && !ability->text &&
                !ability_is_channeled(ability))
                text_set(&ability->effect, "deal power");
    EACH (Stat, stat, who->stats)
        derive_stat(who, stat);
    EACH_TRAIT (trait, who) {
        growth_take_steps(trait, settings);
        trait_derive(trait, settings);
    }
    who->closed = who->side == SIDE_PARTY && settings->party_sheets == SHEETS_CLOSED;
    who->health = health_word(who, character_stat(who, settings->health));
}

void character_refill(Character *who)
{
    EACH (Stat, stat, who->stats)
        stat->bandwidth = stat->max;
}

void character_relax(Character *who)
{
    EACH_TRAIT (trait, who)
        trait->selected = effort_plain(0);
}
