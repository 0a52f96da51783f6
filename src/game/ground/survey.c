#include "game/ground/survey.h"

#include "game/teams.h"

static const Terrain *floor_terrain(void)
{
    return plain_terrains()->pdata[0];
}

const Terrain *terrain_of_mark(const World *world, gunichar mark)
{
    if (mark == MARK_PARTY || mark == MARK_OTHERS)
        return floor_terrain();
    const GPtrArray *const lists[] = {plain_terrains(), world->terrain};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        EACH (const Terrain, terrain, lists[i])
            if (terrain_mark(terrain) == mark)
                return terrain;
    return NULL;
}

const Terrain *terrain_named(const World *world, const char *name)
{
    const Terrain *terrain = FIND(Terrain, world->terrain, name);
    return terrain ? terrain : FIND(Terrain, plain_terrains(), name);
}

static const Terrain *topmost(const Table *table, Space space, bool with_secrets)
{
    const Ground *map = &table->time->map;
    for (guint i = map->layers->len; i-- > 0;) {
        const Layer *layer = map->layers->pdata[i];
        const Terrain *laid =
            set_holds(layer->space_set, space) ? terrain_named(table->world, layer->terrain) : NULL;
        if (laid && (with_secrets || !laid->secret || set_holds(layer->shown_set, space)))
            return laid;
    }
    const Terrain *terrain = map_holds(map->marks, space)
                                 ? terrain_of_mark(table->world, marks_at(map->marks, space))
                                 : NULL;
    return terrain && (with_secrets || !terrain->secret || set_holds(map->shown_set, space))
               ? terrain
               : floor_terrain();
}

const Terrain *terrain_at(const Table *table, Space space)
{
    return topmost(table, space, true);
}

const Terrain *terrain_known_at(const Table *table, Space space)
{
    return topmost(table, space, false);
}

void terrain_show(Table *table, Space space)
{
    Ground *map = &table->time->map;
    Layer *top = NULL;
    EACH (Layer, layer, map->layers)
        top = set_holds(layer->space_set, space) ? layer : top;
    SpaceSet shown = set_copy(top ? top->shown_set : map->shown_set);
    set_put(&shown, space, true);
    set_store(top ? &top->record : &map->record, "shown", &shown);
}

bool map_holds(const Marks *map, Space space)
{
    return map && space > NOWHERE && space_column(space) < map->width &&
           space_row(space) < map->height;
}

bool map_has(const Table *table, Space space, GError **error)
{
    const Marks *map = table_map(table);
    if (!map)
        return fail(error, "No map is out");
    return !space || map_holds(map, space) ||
           fail(error, "%s is off the map, which ends at %s", space_name(space).text,
                space_name(space_at(map->width - 1, map->height - 1)).text);
}

const Character *occupant_of(const Table *table, Space space, const Character *except)
{
    EACH (const Character, who, table->characters)
        if (character_space(who) == space && who != except && character_takes_room(who))
            return who;
    return NULL;
}

bool space_is_free(const Table *table, Space space, const Character *who, GError **error)
{
    if (!map_has(table, space, error))
        return false;
    const Terrain *terrain = terrain_known_at(table, space);
    const Character *occupant = occupant_of(table, space, who);
    if (terrain->blocks & BLOCKS_STEPS)
        return fail(error, "%s is %s, where nobody can stand", space_name(space).text,
                    terrain->name);
    return !occupant || fail(error, "%s is on %s", occupant->name, space_name(space).text);
}

static Tile tile_of(const Terrain *terrain)
{
    return (Tile){.cost = (guint8)MAX(terrain->cost, 1),
                  .blocks_steps = terrain->blocks & BLOCKS_STEPS,
                  .blocks_sight = terrain->blocks & BLOCKS_SIGHT,
                  .hazard = terrain->does != NULL,
                  .floor = terrain == floor_terrain()};
}

/* Nearly every space has a plain mark that was met before, and nothing laid over it. */
static void lay_tiles(const Table *table, Grid *grid)
{
    enum { PLAIN_MARKS = 128 };
    const Ground *map = &table->time->map;
    Tile by_mark[PLAIN_MARKS] = {{0}};
    for (int row = 0; row < grid->height; row++) {
        for (int column = 0, index = row * grid->width; column < grid->width; column++, index++) {
            const Space space = space_at(column, row);
            const gunichar mark = map->marks->marks[index];
            bool usual = mark < PLAIN_MARKS && !set_holds(map->shown_set, space);
            for (guint i = 0; i < map->layers->len; i++)
                usual =
                    usual && !set_holds(((const Layer *)map->layers->pdata[i])->space_set, space);
            if (usual && !by_mark[mark].cost)
                by_mark[mark] = tile_of(terrain_known_at(table, space));
            grid->tiles[index] = usual ? by_mark[mark] : tile_of(terrain_known_at(table, space));
        }
    }
}

Grid survey(const Table *table, const Character *who)
{
    const Marks *map = table_map(table);
    Grid grid = {map->width, map->height, g_new(Tile, (gsize)map->width * (gsize)map->height)};
    lay_tiles(table, &grid);
    EACH (const Character, other, table->characters)
        if (other != who && character_takes_room(other) && grid_holds(&grid, *other->at))
            grid_tile(&grid, *other->at)->occupancy =
                who && are_allies(who, other) ? HELD_BY_ALLY : HELD_BY_ENEMY;
    return grid;
}

Grid survey_unpeopled(const Table *table)
{
    const Grid grid = survey(table, NULL);
    for (int i = 0; i < grid.width * grid.height; i++)
        grid.tiles[i].occupancy = EMPTY;
    return grid;
}
