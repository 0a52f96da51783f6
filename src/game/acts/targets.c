#include "game/acts/targets.h"

#include "game/acts/damage.h"
#include "game/acts/reading.h"
#include "game/acts/verbs.h"
#include "game/ground/survey.h"
#include "game/teams.h"
#include "game/triggers/reactions.h"

void targeting_clear(Targeting *targeting)
{
    few_clear(&targeting->targets);
    if (targeting->area)
        g_array_unref(targeting->area);
}

void targets_on_side(Few *targets, const Table *table, const Character *who, Reach reach)
{
    g_autoptr(GPtrArray) order = table_order(table);
    EACH (Character, other, order)
        if (is_within_reach(who, other, reach))
            few_add(targets, other);
}

bool targets_of(Few *targets, const Table *table, const Character *who, const Ability *ability,
                const GArray *named, GError **error)
{
    const Reach reach = ability_reach(ability);
    if (!named && reach >= REACH_ALLIES)
        targets_on_side(targets, table, who, reach);
    if (named && named->len > 1 && reach == REACH_ONE)
        return fail(error, "%s takes one target, and %u were named", ability->name, named->len);
    if (named && reach == REACH_SELF &&
        (named->len > 1 || g_array_index(named, Whole, 0) != who->id))
        return fail(error, "%s reaches only its user, so it takes no target", ability->name);
    EACH_ID (target, table, named)
        few_add(targets, target);
    if (!named && reach == REACH_SELF)
        few_add(targets, who);
    return true;
}

bool ability_is_aimed(const Ability *ability)
{
    return ability_reach(ability) < REACH_SELF;
}

bool act_uses_area(const Character *who, const Act *act, const Ability *ability)
{
    return ability->compiled.area && who->at &&
           (!act->others || (act->others->len == 1 && !act->anyway));
}

static Space aim_named(const Table *table, const Act *act)
{
    return act->others
               ? character_space(table_character(table, g_array_index(act->others, Whole, 0)))
               : act->space;
}

GArray *act_goals(const Table *table, const Character *who, const Act *act, const Ability *ability,
                  Stance *stance)
{
    GArray *goals = ids_new();
    const AreaForm *area = ability->compiled.area;
    *stance = stance_of(table, who, ability, act);
    if (act_uses_area(who, act, ability)) {
        if (area->shape == AREA_BURST && (act->others || act->space))
            ids_add(goals, aim_named(table, act));
        return goals;
    }
    /* Several names stand in for an area, so they may be wherever it could have reached. */
    if (area && stance->range != UNSET)
        stance->range += stance->size;
    EACH_ID (target, table, act->others)
        if (target != who)
            g_array_append_vals(goals, &(Space){character_space(target)}, 1);
    return goals;
}

static void fill_area(Targeting *targeting, const Stance *stance, const Grid *grid, Space aim)
{
    targeting->aim = aim;
    targeting->area = area_spaces(stance, grid, aim);
    if (ability_reach(stance->ability) == REACH_SELF)
        few_add(&targeting->targets, stance->who);
    else
        area_catch(&targeting->targets, stance, grid, aim);
}

static bool does_more_than_strike(const Ability *ability)
{
    EACH (const Clause, clause, ability_effect(ability)->clauses)
        if (clause->verb == VERB_LAY || VERBS[clause->verb].once)
            return true;
    return false;
}

/* A cone or a line at somebody is meant to catch them, and not just to point their way. */
static bool must_cover(const Stance *stance, const Grid *grid, const Act *act, GError **error)
{
    const Character *target = table_character(stance->table, g_array_index(act->others, Whole, 0));
    Stance as_far = *stance;
    as_far.range = stance->size;
    return stance_must_reach(&as_far, grid, character_space(target), target->name, error);
}

static bool aim_area(Targeting *targeting, const Stance *stance, const Grid *grid, const Act *act,
                     GError **error)
{
    const Ability *ability = stance->ability;
    const AreaShape shape = ability->compiled.area->shape;
    const bool named = act->others || act->space;
    if (shape == AREA_AROUND && named)
        return fail(error, "%s is all around %s, so it takes no aim", ability->name,
                    stance->who->name);
    const Space aim = shape == AREA_AROUND ? stance->from
                      : named              ? aim_named(stance->table, act)
                                           : area_best_aim(stance, grid);
    if (!aim)
        return named ? fail(error, "That one isn't on the map")
                     : fail(error,
                            "%s would do no good from where %s stands: aim it with on SPACE, or at "
                            "somebody",
                            ability->name, stance->who->name);
    if (shape >= AREA_CONE && aim == stance->from)
        return fail(error, "%s needs a direction: aim it at another space", ability->name);
    if (shape >= AREA_CONE && act->others && !must_cover(stance, grid, act, error))
        return false;
    if (shape == AREA_BURST && grid_tile(grid, aim)->blocks_steps &&
        grid_tile(grid, aim)->blocks_sight)
        return fail(error, "%s is inside a wall", space_name(aim).text);
    if (shape == AREA_BURST && !act->anyway &&
        !stance_must_reach(stance, grid, aim, space_name(aim).text, error))
        return false;
    fill_area(targeting, stance, grid, aim);
    return shape != AREA_AROUND || targeting->targets.list.len > 0 ||
           does_more_than_strike(ability) ||
           fail(error, "%s would catch nobody within %lld of %s", ability->name, stance->size,
                stance->who->name);
}

/* A whole side is those of it who are in range. */
static bool keep_those_in_range(Few *targets, const Stance *stance, const Grid *grid,
                                GError **error)
{
    const guint before = targets->list.len;
    guint kept = 0;
    EACH (Character, target, &targets->list)
        if (target == stance->who || stance_reaches(stance, grid, character_space(target)))
            targets->list.pdata[kept++] = target;
    targets->list.len = kept;
    return kept > 0 || before == 0 || does_more_than_strike(stance->ability) ||
           fail(error, "%s reaches %lld, and no enemy is in that range of %s",
                stance->ability->name, stance->range, stance->who->name);
}

bool targets_of_act(Targeting *targeting, const Table *table, const Character *who, const Act *act,
                    const Ability *ability, Space from, GError **error)
{
    if (act->space && !ability->area)
        return fail(error, "%s has no area to aim; name its target with at", ability->name);
    if (act->space && (!map_has(table, act->space, error) ||
                       (act->others && !fail(error, "Aim it with on or with at, but not both"))))
        return false;
    if (!who->at)
        return !act->space
                   ? targets_of(&targeting->targets, table, who, ability, act->others, error)
                   : fail(error, "%s isn't on the map", who->name);
    Stance stance;
    g_array_unref(act_goals(table, who, act, ability, &stance));
    stance.from = from;
    const bool of_area = act_uses_area(who, act, ability);
    if (!of_area && !targets_of(&targeting->targets, table, who, ability, act->others, error))
        return false;
    if (!of_area && (act->anyway || stance.range == UNSET))
        return true;
    g_auto(Grid) grid = survey(table, who);
    if (of_area)
        return aim_area(targeting, &stance, &grid, act, error);
    EACH_ID (target, table, act->others)
        if (target != who &&
            !stance_must_reach(&stance, &grid, character_space(target), target->name, error))
            return false;
    return act->others || keep_those_in_range(&targeting->targets, &stance, &grid, error);
}

void targets_in_area(Targeting *targeting, const Table *table, const Character *who,
                     const Ability *ability, const Character *other)
{
    const Stance stance = stance_of(table, who, ability, NULL);
    g_auto(Grid) grid = survey(table, who);
    fill_area(targeting, &stance, &grid, other->at ? *other->at : stance.from);
}

bool targets_of_trigger(Targeting *targeting, const Table *table, const Character *owner,
                        const Ability *ability, const Character *other, GError **error)
{
    const AreaForm *area = owner->at ? ability->compiled.area : NULL;
    /* With nobody to aim at and no range to aim within, a burst is where its owner is. */
    if (area && area->shape == AREA_BURST && !other && !ability->range)
        other = owner;
    /* With no map, only the GM knows whom an aura catches; but it isn't meant for its owner. */
    if (!area && !other && (!ability->area || ability_helps(table, owner, ability)))
        other = owner;
    const bool aimed = area ? area->shape != AREA_AROUND : ability_is_aimed(ability);
    const Character *aim = aimed ? other : NULL;
    g_autoptr(GArray) named = aim ? ids_new() : NULL;
    if (aim)
        ids_add(named, aim->id);
    /* An enemy that left was next to it then. */
    const bool unmeasured = !area && aim && ability->compiled.when->kind == WHEN_ENEMY_LEAVES;
    return targets_of_act(targeting, table, owner, &(Act){.others = named, .anyway = unmeasured},
                          ability, character_space(owner), error);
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
    const bool remembered = best && !helps && best->id == who->last_target;
    EACH (const Character, other, &side.list)
        if (who->at && other->at && !helps && !remembered &&
            space_distance(*who->at, *other->at) < space_distance(*who->at, character_space(best)))
            best = other;
    return best;
}
