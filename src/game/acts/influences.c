#include "game/acts/influences.h"

#include "game/ground/survey.h"

const NamedCondition *condition_meaning(const Table *table, const Condition *condition)
{
    return FIND(NamedCondition, table->world->conditions, condition_name(condition));
}

static bool is_eclipsed(const Character *who, const Condition *condition, bool without_secrets)
{
    EACH (const Condition, other, who->conditions) {
        if (other == condition || (other->secret && without_secrets) ||
            !(other->twin_of || condition->twin_of) ||
            !name_equal(condition_name(other), condition_name(condition)))
            continue;
        const bool wins_ties = other->secret == condition->secret
                                   ? other->serial > condition->serial
                                   : condition->secret;
        if (other->level > condition->level || (other->level == condition->level && wins_ties))
            return true;
    }
    return false;
}

bool condition_is_eclipsed(const Character *who, const Condition *condition)
{
    return is_eclipsed(who, condition, false);
}

/* A collaboration's members all have its channel, which counts once. */
static bool is_counted(const Influences *influences, const Channel *channel)
{
    EACH_INFLUENCE (influence, influences)
        if (channel->group && influence->channel && influence->channel->group == channel->group &&
            name_equal(influence->source, channel->name))
            return true;
    return false;
}

static void add(Influences *influences, Influence influence, bool without_secrets)
{
    if (influence.secret && without_secrets)
        return;
    if (influences->len >= FEW)
        influences->all = few_make_room(influences->all, influences->len, sizeof influence);
    influences->all[influences->len++] = influence;
}

static void add_channels(Influences *influences, const Character *owner, const Character *who,
                         bool without_secrets)
{
    EACH (const Channel, channel, owner->channels) {
        if (channel->broken || (owner != who && channel->targets->len == 0))
            continue;
        const Ability *ability = channel_ability(owner, channel);
        const bool own = ability && !channel->group && ability_reach(ability) == REACH_SELF;
        if (!ability || !(own ? owner == who : names_hold(channel->targets, who->name)) ||
            is_counted(influences, channel))
            continue;
        const bool secret = !character_in_sight(owner)
                                ? owner != who || who->side == SIDE_FOE
                                : owner->side == SIDE_FOE && who->side == SIDE_FOE;
        add(influences,
            (Influence){&ability->gives, ability->name, owner, .channel = channel,
                        .secret = secret},
            without_secrets);
    }
}

void influences_gather(Influences *influences, const Table *table, const Character *who,
                       bool without_secrets)
{
    const bool foe = who->side == SIDE_FOE;
    influences->all = influences->first;
    influences->len = 0;
    add(influences, (Influence){&who->sheet->gives, who->name, who, .secret = foe},
        without_secrets);
    EACH (const Equipment, item, who->sheet->equipment)
        if (item->worn)
            add(influences, (Influence){&item->gives, item->name, who, .secret = foe},
                without_secrets);
    EACH (const Condition, condition, who->conditions) {
        const NamedCondition *meaning = condition_meaning(table, condition);
        if (meaning && !is_eclipsed(who, condition, without_secrets))
            add(influences,
                (Influence){&meaning->gives, meaning->name, who, .condition = condition,
                            .secret = condition->secret},
                without_secrets);
    }
    const Terrain *terrain = who->at ? terrain_known_at(table, *who->at) : NULL;
    if (terrain)
        add(influences, (Influence){&terrain->gives, terrain->name, who, .secret = false},
            without_secrets);
    EACH (const Character, owner, table->characters)
        if (owner->channels->len > 0)
            add_channels(influences, owner, who, without_secrets);
}

GPtrArray *character_values(const Table *table, const Character *who)
{
    GPtrArray *values = list_new();
    list_assign(values, who->sheet->values);
    INFLUENCES_NEW(influences, table, who, false);
    EACH_INFLUENCE (influence, &influences)
        EACH (const Tally, change, influence->gives->values)
            OBTAIN(Tally, values, &VALUE_SCHEMA, change->name)->value += change->value;
    return values;
}

const char *immunity_to(const Table *table, const Character *who, const char *name)
{
    const char *bracket = name ? strstr(name, " (") : NULL;
    g_autofree char *stem = bracket ? g_strndup(name, bracket - name) : NULL;
    INFLUENCES_NEW(influences, table, who, false);
    EACH_INFLUENCE (influence, &influences)
        if (names_hold(influence->gives->immune, name) ||
            (stem && names_hold(influence->gives->immune, stem)))
            return influence->source;
    return NULL;
}

bool character_is_helpless(const Table *table, const Character *who)
{
    INFLUENCES_NEW(influences, table, who, false);
    EACH_INFLUENCE (influence, &influences)
        if (influence->gives->helpless)
            return true;
    return false;
}
