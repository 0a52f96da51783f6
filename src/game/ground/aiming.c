#include "game/ground/aiming.h"

#include "game/acts/reading.h"
#include "game/tatha/channels.h"
#include "game/teams.h"

static Whole measure(const Expression *amount, const Table *table, const Character *who,
                     const Ability *ability, const Act *act)
{
    if (!amount->has_names)
        return amount->term->bounds.most;
    Scene scene = {.table = GSIZE_TO_POINTER(table)};
    Scope scope = scope_of_ability(who, ability);
    Ranking ranking = {ability->rank, ability->rank};
    if (act)
        ability_ranking(ability, act, ability->rank, &ranking, NULL);
    scope.scene = &scene;
    scope.rank = ranking.rank;
    scope.steps = act ? act->steps : NULL;
    scope.pushes = act ? act->pushes : NULL;
    BOUND_ROOM(room);
    const Expression *bound = expression_bind(amount, &scope.namer, &room, NULL);
    return bound ? bound->term->bounds.least : 0;
}

static Whole range_of(const Table *table, const Character *who, const Ability *ability,
                      const Act *act, int depth)
{
    if (ability->compiled.range)
        return MAX(1, measure(ability->compiled.range, table, who, ability, act));
    Whole shortest = UNSET;
    EACH (const Clause, clause, ability_effect(ability)->clauses) {
        const Ability *used = clause->verb == VERB_USE && !clause->to_self && depth < LIMIT_USES
                                  ? character_ability(who, clause->name)
                                  : NULL;
        const Whole range = used && ability_reach(used) != REACH_SELF
                                ? range_of(table, who, used, NULL, depth + 1)
                                : UNSET;
        shortest = shortest == UNSET || (range != UNSET && range < shortest) ? range : shortest;
    }
    return shortest;
}

Stance stance_of(const Table *table, const Character *who, const Ability *ability, const Act *act)
{
    const AreaForm *area = ability->compiled.area;
    return (Stance){table,
                    who,
                    ability,
                    character_space(who),
                    range_of(table, who, ability, act, 0),
                    area ? CLAMP(measure(area->size, table, who, ability, act), 0, LIMIT_MAP) : 0};
}

bool stance_reaches(const Stance *stance, const Grid *grid, Space space)
{
    return stance->range == UNSET ||
           (space && space_distance(stance->from, space) <= stance->range &&
            has_clear_line(grid, stance->from, space));
}

bool stance_must_reach(const Stance *stance, const Grid *grid, Space space, const char *what,
                       GError **error)
{
    if (stance_reaches(stance, grid, space))
        return true;
    if (!space)
        return fail(error, "%s isn't on the map", what);
    if (space_distance(stance->from, space) <= stance->range)
        return fail(error, "%s has no clear line to %s", stance->who->name, what);
    return fail(error, "%s is %d spaces from %s, and %s reaches %lld", what,
                space_distance(stance->from, space), stance->who->name, stance->ability->name,
                stance->range);
}

bool is_within_reach(const Character *who, const Character *other, Reach reach)
{
    if (other != who && (!character_takes_part(other) || other->dead))
        return false;
    return are_allies(who, other) ? reach != REACH_ENEMIES : reach != REACH_ALLIES && !other->down;
}

Spread stance_spread(const Stance *stance, Space aim)
{
    return (Spread){stance->ability->compiled.area->shape, stance->size, stance->from, aim};
}

/* The user may have yet to walk to where it acts from. */
static Space space_of(const Stance *stance, const Character *other)
{
    return other == stance->who ? stance->from : character_space(other);
}

static bool could_catch(const Stance *stance, const Character *other)
{
    return other->at && is_within_reach(stance->who, other, ability_reach(stance->ability));
}

void area_catch(Few *caught, const Stance *stance, const Grid *grid, Space aim)
{
    g_autoptr(GPtrArray) order = table_order(stance->table);
    EACH (const Character, other, order)
        if (could_catch(stance, other) &&
            spread_covers(grid, stance_spread(stance, aim), space_of(stance, other)))
            few_add(caught, other);
}

GArray *area_spaces(const Stance *stance, const Grid *grid, Space aim)
{
    GArray *spaces = ids_new();
    const Square bounds = spread_bounds(grid, stance_spread(stance, aim));
    EACH_SPACE (space, bounds)
        if (spread_covers(grid, stance_spread(stance, aim), space))
            g_array_append_val(spaces, space);
    return spaces;
}

Space area_best_aim(const Stance *stance, const Grid *grid)
{
    const bool bursts = stance->ability->compiled.area->shape == AREA_BURST;
    /* Aims beyond twice a cone's length would only differ by a hair. */
    const Square aims = grid_square(grid, stance->from,
                                    !bursts                  ? 2 * stance->size
                                    : stance->range == UNSET ? LIMIT_MAP
                                                             : stance->range);
    const Whole farthest = !bursts                  ? stance->size
                           : stance->range == UNSET ? LIMIT_MAP
                                                    : stance->range + stance->size;
    g_autofree int *good = g_new0(int, (gsize)grid->width *(gsize)grid->height);
    EACH (const Character, other, stance->table->characters) {
        if (!could_catch(stance, other) ||
            space_distance(stance->from, space_of(stance, other)) > farthest)
            continue;
        const int worth =
            are_allies(stance->who, other) && ability_reach(stance->ability) != REACH_ALLIES ? -1
                                                                                             : 1;
        const Square near =
            bursts ? grid_square(grid, space_of(stance, other), stance->size) : aims;
        EACH_SPACE (aim, near)
            good[grid_index(grid, aim)] +=
                worth * spread_covers(grid, stance_spread(stance, aim), space_of(stance, other));
    }
    Space best = NOWHERE;
    EACH_SPACE (aim, aims) {
        const Tile *tile = grid_tile(grid, aim);
        if (good[grid_index(grid, aim)] > (best ? good[grid_index(grid, best)] : 0) &&
            !(tile->blocks_steps && tile->blocks_sight) &&
            (!bursts || stance_reaches(stance, grid, aim)))
            best = aim;
    }
    return best;
}
