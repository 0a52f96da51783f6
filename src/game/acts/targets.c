#include "game/acts/targets.h"

#include "game/acts/damage.h"
#include "game/acts/reading.h"
#include "game/teams.h"
#include "game/triggers/reactions.h"

void targets_on_side(Few *targets, const Table *table, const Character *who, Reach reach)
{
    g_autoptr(GPtrArray) order = table_order(table);
    EACH (Character, other, order) {
        const bool present = other == who || (character_takes_part(other) && !other->dead);
        if (present && (reach == REACH_ALLIES ? are_allies(other, who)
                                              : !are_allies(other, who) && !other->down))
            few_add(targets, other);
    }
}

bool targets_of(Few *targets, Scene *scene, const Character *who, const Ability *ability,
                const GArray *named)
{
    const Reach reach = ability_reach(ability);
    if (!named && reach >= REACH_ALLIES)
        targets_on_side(targets, scene->table, who, reach);
    if (named && named->len > 1 && reach == REACH_ONE)
        return refuse(scene, "%s takes one target, and %u were named", ability->name, named->len);
    if (named && reach == REACH_SELF &&
        (named->len > 1 || g_array_index(named, Whole, 0) != who->id))
        return refuse(scene, "%s reaches only its user, so it takes no target", ability->name);
    EACH_ID (target, scene->table, named)
        few_add(targets, target);
    if (!named && reach == REACH_SELF)
        few_add(targets, who);
    return true;
}

bool ability_is_aimed(const Ability *ability)
{
    return ability_reach(ability) < REACH_SELF;
}

bool targets_of_trigger(Few *targets, Scene *scene, const Character *owner, const Ability *ability,
                        const Character *other)
{
    if (!ability_is_aimed(ability))
        return targets_of(targets, scene, owner, ability, NULL);
    few_add(targets, other ? other : owner);
    return true;
}

static double share_of_health(const Table *table, const Character *who)
{
    const Stat *health = health_of(table, who);
    return health && health->max > 0 ? (double)health->bandwidth / (double)health->max : 1;
}

const Character *target_likeliest(const Table *table, const Character *who, const Ability *ability)
{
    const Reaction *offer = reaction_to(table, who, ability->name);
    if (offer && offer->at)
        return table_named(table, offer->at);
    const bool helps = ability_helps(table, who, ability);
    FEW_NEW(side);
    targets_on_side(&side, table, who, helps ? REACH_ALLIES : REACH_ENEMIES);
    const Character *best = side.list.len ? side.list.pdata[0] : NULL;
    EACH (const Character, other, &side.list)
        if (helps ? share_of_health(table, other) < share_of_health(table, best)
                  : other->id == who->last_target)
            best = other;
    return best;
}

bool may_reach_others(Scene *scene, const Character *who)
{
    if (scene->actor == VIEWER_GM || !who->benched)
        return true;
    return refuse(scene, "%s can reach nobody else until the GM %s", who->name,
                  who->admission == ADMISSION_NONE ? "brings them off the bench" : "accepts them");
}
