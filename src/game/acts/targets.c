#include "game/acts/targets.h"

#include "game/acts/damage.h"
#include "game/acts/reading.h"

GPtrArray *targets_on_side(const Table *table, const Character *who, Reach reach)
{
    GPtrArray *targets = g_ptr_array_new();
    g_autoptr(GPtrArray) order = table_order(table);
    EACH (Character, other, order) {
        const bool present = other == who || (character_takes_part(other) && !other->dead);
        if (present && (reach == REACH_ALLIES ? other->side == who->side
                                              : other->side != who->side && !other->down))
            g_ptr_array_add(targets, other);
    }
    return targets;
}

GPtrArray *targets_of(Scene *scene, Character *who, const Ability *ability, const GArray *named)
{
    const Reach reach = ability_reach(ability);
    if (!named && reach >= REACH_ALLIES)
        return targets_on_side(scene->table, who, reach);
    if (named && named->len > 1 && reach == REACH_ONE)
        return refuse_null(scene, "%s takes one target, and %u were named", ability->name,
                           named->len);
    if (named && reach == REACH_SELF &&
        (named->len > 1 || g_array_index(named, Whole, 0) != who->id))
        return refuse_null(scene, "%s reaches only its user, so it takes no target", ability->name);
    GPtrArray *targets = g_ptr_array_new();
    EACH_ID (target, scene->table, named)
        g_ptr_array_add(targets, target);
    if (!named && reach == REACH_SELF)
        g_ptr_array_add(targets, who);
    return targets;
}

static double share_of_health(const Table *table, const Character *who)
{
    const Stat *health = health_of(table, who);
    return health && health->max > 0 ? (double)health->bandwidth / (double)health->max : 1;
}

const Character *target_likeliest(const Table *table, const Character *who, const Ability *ability)
{
    const bool helps = ability_helps(table, who, ability);
    g_autoptr(GPtrArray) side = targets_on_side(table, who, helps ? REACH_ALLIES : REACH_ENEMIES);
    const Character *best = side->len ? side->pdata[0] : NULL;
    EACH (const Character, other, side)
        if (helps ? share_of_health(table, other) < share_of_health(table, best)
                  : other->id == who->last_target)
            best = other;
    return best;
}
