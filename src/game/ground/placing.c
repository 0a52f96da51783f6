#include "game/ground/placing.h"

#include "base/few.h"
#include "game/ground/survey.h"
#include "game/state/changes.h"
#include "game/teams.h"

bool play_place(Scene *scene, Character *who, const Act *act)
{
    if (!space_is_free(scene->table, act->space, who, &scene->error))
        return false;
    if (who->benched)
        return refuse(scene, "%s is benched: enter brings it in", who->name);
    character_put(who, act->space);
    tell(scene, who, EVENT_PLACED, .text = who->space);
    return true;
}

void place_forget(Table *table, const Character *who)
{
    if (!who->at && (who->benched || !table_map(table)))
        return;
    Character *touched = table_touch(table, who);
    character_put(touched, NOWHERE);
    touched->takes_room = false;
    touched->walked = touched->running = 0;
}

/* Where its encounter or its summoner puts it, or NOWHERE. */
static Space post_of(const Table *table, const Character *who)
{
    const Character *summoner = who->summoner ? table_named(table, who->summoner) : NULL;
    const char *title = table->time->map.title;
    const Space post = who->post && who->post_map && title && name_equal(who->post_map, title)
                           ? space_parse(who->post)
                           : NOWHERE;
    return summoner                            ? character_space(summoner)
           : map_holds(table_map(table), post) ? post
                                               : NOWHERE;
}

/* On a map with no such start, it is the middle. */
static Space start_for(const Table *table, const Grid *grid, const Character *who)
{
    const gunichar mark = is_of_team_party(who) ? MARK_PARTY : MARK_OTHERS;
    g_autoptr(GArray) starts = ids_new();
    for (int i = 0; i < grid->width * grid->height; i++)
        if (table_map(table)->marks[i] == mark)
            g_array_append_vals(starts, &(Space){space_at(i % grid->width, i / grid->width)}, 1);
    if (starts->len == 0)
        ids_add(starts, space_at((grid->width - 1) / 2, (grid->height - 1) / 2));
    return nearest_free(grid, (const Space *)starts->data, starts->len, true);
}

static void take_space(Grid *grid, Character *who, Space space)
{
    if (space && space != character_space(who))
        character_put(who, space);
    who->takes_room = character_takes_room(who);
    if (who->takes_room && grid_holds(grid, *who->at))
        grid_tile(grid, *who->at)->occupancy = HELD_BY_ENEMY;
}

static bool must_give_way(const Table *table, const Character *who)
{
    const Space space = character_space(who);
    if (!map_holds(table_map(table), space) ||
        terrain_known_at(table, space)->blocks & BLOCKS_STEPS)
        return true;
    if (who->takes_room || !character_takes_room(who))
        return false;
    EACH (const Character, other, table->characters)
        if (other->takes_room && character_space(other) == space && character_takes_room(other))
            return true;
    return false;
}

static Space room_for(Scene *scene, const Grid *grid, const Character *who)
{
    const Space near = who->at ? *who->at : post_of(scene->table, who);
    const Space space =
        near ? nearest_free(grid, &near, 1, false) : start_for(scene->table, grid, who);
    if (who->at && space)
        tell(scene, who, EVENT_GIVES_WAY, .text = space_name(space).text);
    return space;
}

/* The order in which those who wait are placed, so that none takes a space that is another's due.
 */
typedef enum { CLAIM_OWN_SPACE, CLAIM_A_START, CLAIM_ANY_NEARBY, CLAIMS } SpaceClaim;

static SpaceClaim claim_of(const Table *table, const Grid *grid, const Character *who)
{
    const Space post = post_of(table, who);
    return who->at || (post && who->summoner) || grid_is_free(grid, post) ? CLAIM_OWN_SPACE
           : post                                                         ? CLAIM_ANY_NEARBY
                                                                          : CLAIM_A_START;
}

void places_settle(Scene *scene)
{
    Table *table = scene->table;
    FEW_NEW(waiting);
    EACH (Character, who, table->characters) {
        if (!who->unsettled)
            continue;
        if (who->benched || !table_map(table))
            place_forget(table, who);
        else if (must_give_way(table, who))
            few_add(&waiting, who);
        else
            who->takes_room = character_takes_room(who);
    }
    if (waiting.list.len == 0)
        return;
    g_auto(Grid) grid = survey(table, NULL);
    for (SpaceClaim claim = CLAIM_OWN_SPACE; claim < CLAIMS; claim++)
        EACH (Character, who, &waiting.list)
            if ((claim == CLAIM_OWN_SPACE || !who->at) && claim_of(table, &grid, who) <= claim)
                take_space(&grid, who, room_for(scene, &grid, who));
}

bool everyone_is_placed(Scene *scene)
{
    EACH (const Character, who, scene->table->characters) {
        const bool walled_in =
            who->at && terrain_known_at(scene->table, *who->at)->blocks & BLOCKS_STEPS;
        if ((!who->at && !who->benched) || walled_in)
            return refuse(scene, "The map has no room for %s",
                          viewer_sees(scene->actor, who) ? who->name : "that");
    }
    return true;
}

bool map_has_room_for(Scene *scene, Whole count)
{
    g_auto(Grid) grid = survey(scene->table, NULL);
    for (int i = 0; i < grid.width * grid.height; i++)
        count -= !grid.tiles[i].blocks_steps && grid.tiles[i].occupancy == EMPTY;
    return count <= 0 || refuse(scene, "The map has no room for so many");
}
