#include "game/ground/checks.h"

#include "game/acts/soundness.h"
#include "game/ground/survey.h"

bool terrain_is_sound(const World *world, const Terrain *terrain, const char **key, GError **error)
{
    *key = "mark";
    if (list_find(plain_terrains(), terrain->name))
        return fail(error, "%s is built in, so give this another name", terrain->name);
    if (world->terrain->len > LIMIT_TERRAINS)
        return fail(error, "The limit is %d kinds of terrain", LIMIT_TERRAINS);
    if (!terrain->mark)
        return fail(error, "%s needs a mark, in quotes, as in: mark: \"~\"", terrain->name);
    EACH (const Terrain, other, world->terrain)
        if (other != terrain && terrain_mark(other) == terrain_mark(terrain))
            return fail(error, "%s and %s both have the mark %s", other->name, terrain->name,
                        terrain->mark);
    *key = "save";
    if (terrain->save && !terrain->does)
        return fail(error, "%s has a save, but nothing that it does", terrain->name);
    g_autoptr(Record) ability = &terrain_ability_new(terrain)->record;
    if (!userless_is_sound(world, (const Ability *)ability, key, error))
        return false;
    *key = "gives";
    return gives_is_sound(world, NULL, &terrain->gives, error);
}

Space marks_fault(const World *world, const Marks *marks, GError **error)
{
    for (int i = 0; marks && i < marks->width * marks->height; i++) {
        if ((i > 0 && marks->marks[i] == marks->marks[i - 1]) ||
            terrain_of_mark(world, marks->marks[i]))
            continue;
        char mark[8] = "";
        g_unichar_to_utf8(marks->marks[i], mark);
        const Space space = space_at(i % marks->width, i / marks->width);
        g_set_error(error, FAULT, FAULT_REFUSED,
                    "Row %d, column %d (%s): no terrain has the mark \"%s\"", space_row(space) + 1,
                    space_column(space) + 1, space_name(space).text, mark);
        return space;
    }
    return NOWHERE;
}

bool squad_spaces_are_sound(const World *world, const Encounter *encounter, const Squad *squad,
                            GError **error)
{
    const NamedMap *map = FIND(NamedMap, world->maps, encounter->name);
    EACH (const char, name, squad->spaces) {
        if (!space_check(name, error))
            return false;
        if (!map || !map->marks)
            continue;
        if (!map_holds(map->marks, space_parse(name)))
            return fail(error, "%s is off the map %s", name, map->name);
        const Terrain *terrain = terrain_of_mark(world, marks_at(map->marks, space_parse(name)));
        if (terrain && terrain->blocks & BLOCKS_STEPS)
            return fail(error, "%s is %s on the map %s, where nobody can stand", name,
                        terrain->name, map->name);
    }
    return true;
}

static bool prefixed(const char *name, GError **error)
{
    g_prefix_error(error, "%s: ", name);
    return false;
}

bool ground_is_sound(const Table *table, GError **error)
{
    const World *world = table->world;
    EACH (const Terrain, terrain, world->terrain)
        if (!terrain_is_sound(world, terrain, &(const char *){NULL}, error))
            return false;
    EACH (const NamedMap, map, world->maps)
        if ((!map->marks && !fail(error, "It has no rows")) ||
            marks_fault(world, map->marks, error))
            return prefixed(map->name, error);
    EACH (const Encounter, encounter, world->encounters)
        EACH (const Squad, squad, encounter->squads)
            if (!squad_spaces_are_sound(world, encounter, squad, error))
                return prefixed(encounter->name, error);
    return !marks_fault(world, table_map(table), error) || prefixed("The map that is out", error);
}
