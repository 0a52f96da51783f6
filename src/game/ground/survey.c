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

/* As if nothing had been laid or shown. Nearly every mark is a plain one that was met before. */
static void lay_marks(const World *world, const Marks *map, Tile *tiles)
{
    enum { PLAIN_MARKS = 128 };
    Tile by_mark[PLAIN_MARKS + 1] = {{0}};
    const gunichar *end = map->marks + (ptrdiff_t)map->width * map->height;
    for (const gunichar *mark = map->marks; mark < end; mark++) {
        Tile *tile = &by_mark[MIN(*mark, PLAIN_MARKS)];
        if (!tile->cost || *mark >= PLAIN_MARKS) {
            const Terrain *terrain = terrain_of_mark(world, *mark);
            *tile = tile_of(terrain && !terrain->secret ? terrain : floor_terrain());
        }
        *tiles++ = *tile;
    }
}

static void lay_anew(const Table *table, Grid *grid, const SpaceSet *spaces)
{
    const Space last = space_at(grid->width - 1, grid->height - 1);
    for (Space space = NOWHERE; (space = set_next(spaces, space, last));)
        if (grid_holds(grid, space))
            *grid_tile(grid, space) = tile_of(terrain_known_at(table, space));
}

static void lay_tiles(const Table *table, Grid *grid)
{
    const Ground *map = &table->time->map;
    lay_marks(table->world, map->marks, grid->tiles);
    lay_anew(table, grid, map->shown_set);
    EACH (const Layer, layer, map->layers)
        lay_anew(table, grid, layer->space_set);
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
