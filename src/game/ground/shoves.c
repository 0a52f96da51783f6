#include "game/ground/shoves.h"

#include "game/acts/damage.h"
#include "game/acts/verbs.h"
#include "game/ground/hazards.h"
#include "game/ground/survey.h"
#include "game/state/changes.h"

Shoving shoving_of(Space user, Space target, bool pulls)
{
    return (Shoving){
        user, pulls ? direction_between(target, user) : direction_between(user, target), pulls};
}

static int squared_distance(Space one, Space other)
{
    const int across = space_column(one) - space_column(other);
    const int down = space_row(one) - space_row(other);
    return across * across + down * down;
}

Space shoving_next(const Grid *grid, Shoving shoving, Space from)
{
    const Space to = grid_step(grid, from, shoving.direction);
    const bool passes_by = to && shoving.pulls &&
                           (to == shoving.user || squared_distance(to, shoving.user) >
                                                      squared_distance(from, shoving.user));
    return grid_is_free(grid, to) && !passes_by ? to : NOWHERE;
}

static void tell_shove(Scene *scene, const Shove *shove, Whole *spaces)
{
    if (*spaces > 0)
        tell(scene, shove->target, shove->pulls ? EVENT_PULLED : EVENT_PUSHED, .amount = *spaces,
             .text = shove->target->space);
    *spaces = 0;
}

static bool slam(Scene *scene, const Character *user, const Shove *shove, Whole lost, bool moved)
{
    const Whole harm = shove->pulls ? 0 : MIN(lost * table_rules(scene->table)->slam, LIMIT_STAT);
    if (harm > 0 || !moved)
        tell(scene, shove->target, harm > 0 ? EVENT_SLAMS : EVENT_HOLDS_GROUND, .amount = lost);
    const Whole outer = scene->user;
    scene->user = user->id;
    const bool dealt =
        harm == 0 || damage_deal(scene, shove->target, (Blow){.amount = harm}, &(Whole){0});
    scene->user = outer;
    return dealt;
}

static bool carry_out(Scene *scene, const Character *user, const Shove *shove)
{
    Character *target = table_touch(scene->table, shove->target);
    const Shoving shoving = shoving_of(*user->at, *target->at, shove->pulls);
    const bool stood = target->health != HEALTH_DOWN;
    g_auto(Grid) grid = survey(scene->table, target);
    Whole untold = 0;
    for (Whole left = shove->spaces; left > 0; left--) {
        const Space next = shoving_next(&grid, shoving, *target->at);
        if (!next) {
            tell_shove(scene, shove, &untold);
            return slam(scene, user, shove, left, left < shove->spaces);
        }
        character_put(target, next);
        untold++;
        const Terrain *hazard = hazard_ahead(scene, target);
        if (!hazard)
            continue;
        tell_shove(scene, shove, &untold);
        if (!hazard_spring(scene, hazard, target))
            return false;
        if (stood && target->health == HEALTH_DOWN)
            return true;
    }
    tell_shove(scene, shove, &untold);
    return true;
}

/* The farthest is pushed first, and the nearest pulled first, so that none is in another's way. */
static int by_precedence(gconstpointer one, gconstpointer other)
{
    const Shove *first = one;
    const Shove *second = other;
    if (first->pulls != second->pulls)
        return first->pulls - second->pulls;
    if (first->distance != second->distance)
        return first->pulls ? first->distance - second->distance
                            : second->distance - first->distance;
    return (int)(*first->target->at - *second->target->at);
}

bool use_play_out(Scene *scene, Use *use, bool (*play)(Scene *scene, Use *use))
{
    if (!use->who->at)
        return play(scene, use);
    g_autoptr(GArray) shoves = use->totals->shoves = g_array_new(FALSE, FALSE, sizeof(Shove));
    bool played = play(scene, use);
    use->totals->shoves = NULL;
    if (shoves->len > 1 && use->targets->len > 1)
        g_array_sort(shoves, by_precedence);
    EACH_IN (const Shove, shove, shoves)
        played =
            played && (*shove->target->at == *use->who->at || carry_out(scene, use->who, shove));
    return played;
}
