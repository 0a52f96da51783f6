#include "game/ground/laying.h"

#include "game/ground/placing.h"
#include "game/ground/survey.h"
#include "game/state/changes.h"

static void set_rows(Record *record, const char *rows)
{
    field_set_text(record, schema_field(record->schema, "rows", WRITTEN), rows);
}

static void lay_out(Table *table, const char *title, const char *rows)
{
    record_reset(&table->time->map.record);
    text_set(&table->time->map.title, title);
    set_rows(&table->time->map.record, rows);
    EACH (const Character, who, table->characters)
        place_forget(table, who);
}

void map_put_away(Table *table)
{
    if (table_map(table))
        lay_out(table, NULL, NULL);
}

bool play_map(Scene *scene, Character *who G_GNUC_UNUSED, const Act *act)
{
    const NamedMap *map = FIND(NamedMap, scene->table->world->maps, act->name);
    if (!map || !map->marks)
        return refuse(scene, "There is no map called %s", act->name);
    lay_out(scene->table, map->name, map->rows);
    tell(scene, NULL, EVENT_MAP_LAID, .thing = map->name);
    return true;
}

bool play_blank_map(Scene *scene, Character *who G_GNUC_UNUSED, const Act *act)
{
    enum { FROM_THE_MIDDLE = 2 };
    if (!range_holds((Range){1, (Whole)LIMIT_MAP * LIMIT_MAP}, act->space))
        return refuse(scene, "The limit for a map is %d by %d", LIMIT_MAP, LIMIT_MAP);
    const Marks size = {space_column(act->space) + 1, space_row(act->space) + 1};
    const int middle = (size.width - 1) / 2;
    g_autofree gunichar *marks = g_new(gunichar, (gsize)size.width * (gsize)size.height);
    for (int i = 0; i < size.width * size.height; i++) {
        const bool in_line = ABS(i / size.width - (size.height - 1) / 2) <= FROM_THE_MIDDLE;
        marks[i] = !in_line                                                          ? MARK_FLOOR
                   : i % size.width == MAX(0, middle - FROM_THE_MIDDLE)              ? MARK_PARTY
                   : i % size.width == MIN(size.width - 1, middle + FROM_THE_MIDDLE) ? MARK_OTHERS
                                                                                     : MARK_FLOOR;
    }
    g_autofree char *rows = marks_text(&size, marks);
    lay_out(scene->table, "blank", rows);
    tell(scene, NULL, EVENT_MAP_LAID, .amount = size.width, .total = size.height);
    return true;
}

bool play_map_off(Scene *scene, Character *who G_GNUC_UNUSED, const Act *act G_GNUC_UNUSED)
{
    if (!map_has(scene->table, NOWHERE, &scene->error))
        return false;
    map_put_away(scene->table);
    tell(scene, NULL, EVENT_MAP_PUT_AWAY);
    return true;
}

bool play_keep_map(Scene *scene, Character *who G_GNUC_UNUSED, const Act *act)
{
    Ground *map = &scene->table->time->map;
    if (!map_has(scene->table, NOWHERE, &scene->error))
        return false;
    GPtrArray *maps = table_edit_world(scene->table)->maps;
    const bool replaces = list_find(maps, act->name);
    if (replaces && !(map->title && name_equal(map->title, act->name)))
        return refuse(scene, "Another map is called %s: choose another name, or undefine it",
                      act->name);
    if (!replaces && maps->len >= LIMIT_LIST)
        return refuse(scene, "The limit is %s maps", whole_text(LIMIT_LIST).text);
    set_rows(list_obtain(maps, &MAP_SCHEMA, act->name), map->rows);
    text_set(&map->title, act->name);
    tell(scene, NULL, EVENT_MAP_KEPT, .thing = act->name);
    return true;
}

/* Whoever stands there may have to give way. */
static void touch_those_on(Table *table, const SpaceSet *spaces)
{
    EACH (const Character, who, table->characters)
        if (who->at && set_holds(spaces, *who->at))
            table_touch(table, who);
}

static void take_out(Record *record, const char *key, const SpaceSet *from, const SpaceSet *taken)
{
    SpaceSet left = set_copy(from);
    for (size_t i = 0; i < sizeof left.bits; i++)
        left.bits[i] &= (guint8)~taken->bits[i];
    set_store(record, key, &left);
}

static gunichar mark_to_paint(const World *world, const char *name)
{
    const Terrain *terrain = terrain_named(world, name);
    return terrain                     ? terrain_mark(terrain)
           : name_equal(name, "party") ? MARK_PARTY
           : name_equal(name, "foes")  ? MARK_OTHERS
                                       : 0;
}

static bool is_unseen(const Terrain *terrain, bool shown)
{
    return !terrain || (terrain->secret && !shown);
}

bool play_paint(Scene *scene, Character *who G_GNUC_UNUSED, const Act *act)
{
    Table *table = scene->table;
    Ground *map = &table->time->map;
    const gunichar mark = mark_to_paint(table->world, act->name);
    if (!map_has(table, MAX(act->space, 1), &scene->error) ||
        !map_has(table, MAX(act->corner, 1), &scene->error))
        return false;
    if (!mark)
        return refuse(scene, "There is no terrain called %s", act->name);
    g_autofree gunichar *marks = g_memdup2(
        map->marks->marks, (gsize)map->marks->width * (gsize)map->marks->height * sizeof mark);
    SpaceSet painted = {0};
    SpaceSet shown = set_copy(map->shown_set);
    const Terrain *terrain = terrain_named(table->world, act->name);
    const Square square = {space_column(act->space), space_row(act->space),
                           space_column(act->corner), space_row(act->corner)};
    bool looks_the_same = true;
    EACH_SPACE (space, square) {
        marks[space_row(space) * map->marks->width + space_column(space)] = mark;
        looks_the_same = looks_the_same && terrain_mark(terrain_known_at(table, space)) ==
                                               (is_unseen(terrain, act->on) ? MARK_FLOOR : mark);
        set_put(&painted, space, true);
        set_put(&shown, space, act->on && terrain && terrain->secret);
    }
    g_autofree char *rows = marks_text(map->marks, marks);
    if (!rows_check(rows, NULL))
        return refuse(scene, "That would leave nothing but wall");
    set_rows(&map->record, rows);
    set_store(&map->record, "shown", &shown);
    EACH (Layer, layer, map->layers)
        take_out(&layer->record, "spaces", layer->space_set, &painted);
    touch_those_on(table, &painted);
    table->unsettled = true;
    g_autofree char *where =
        g_strconcat(space_name(act->space).text, act->corner != act->space ? " to " : NULL,
                    space_name(act->corner).text, NULL);
    tell(scene, NULL, terrain ? EVENT_PAINTED : EVENT_START_PAINTED,
         .thing = terrain ? terrain->name : act->name, .text = where,
         .secret = looks_the_same || is_unseen(terrain, act->on));
    return true;
}

static Layer *add_layer(Ground *map)
{
    Whole newest = 0;
    if (map->layers->len > 0)
        whole_parse(((const Record *)map->layers->pdata[map->layers->len - 1])->name, &newest);
    while (list_find(map->layers, digits_text(++newest).text))
        continue;
    return APPEND(Layer, map->layers, &LAYER_SCHEMA, digits_text(newest).text);
}

bool terrain_lay(Scene *scene, const Character *user, const Terrain *terrain, const GArray *spaces,
                 Ticks ticks, const Channel *channel)
{
    Ground *map = &scene->table->time->map;
    SpaceSet covered = {0};
    Whole count = 0;
    EACH_IN (const Space, space, spaces) {
        const bool open = !(terrain_known_at(scene->table, *space)->blocks & BLOCKS_STEPS);
        count += open && !set_holds(&covered, *space);
        set_put(&covered, *space, open);
    }
    if (count == 0 || ticks == 0)
        return true;
    if (map->layers->len >= LIMIT_LIST)
        return refuse(scene, "The limit is %s layers of terrain on a map",
                      whole_text(LIMIT_LIST).text);
    Layer *layer = add_layer(map);
    layer->terrain = g_strdup(terrain->name);
    layer->ticks_left = ticks == UNSET ? UNSET : MIN(ticks, LIMIT_TICKS);
    set_store(&layer->record, "spaces", &covered);
    if (ticks == UNSET && channel) {
        layer->owner = g_strdup(user->name);
        layer->channel = g_strdup(channel->name);
        layer->group = channel->group;
    }
    touch_those_on(scene->table, &covered);
    tell(scene, user->id ? user : NULL, EVENT_LAYS, .thing = terrain->name, .amount = count,
         .secret = terrain->secret);
    if (ticks != UNSET)
        tell_also(scene, PART_FOR, .amount = layer->ticks_left);
    return true;
}

void layers_count_down(Table *table, Ticks ticks)
{
    EACH (Layer, layer, table->time->map.layers) {
        if (layer->ticks_left == UNSET)
            continue;
        layer->ticks_left = MAX(0, layer->ticks_left - ticks);
        table->unsettled = table->unsettled || layer->ticks_left == 0;
    }
}

Ticks layers_ticks_unchanged(const Table *table, Ticks ticks)
{
    EACH (const Layer, layer, table->time->map.layers)
        ticks = layer->ticks_left == UNSET ? ticks : MIN(ticks, MAX(0, layer->ticks_left - 1));
    return ticks;
}

static bool is_kept_up(const Table *table, const Layer *layer)
{
    EACH (const Character, who, table->characters) {
        const Channel *channel = FIND(Channel, who->channels, layer->channel);
        if (channel && (layer->group ? channel->group == layer->group
                                     : layer->owner && name_equal(layer->owner, who->name)))
            return true;
    }
    return false;
}

void layers_settle(Scene *scene)
{
    Table *table = scene->table;
    GPtrArray *layers = table->time->map.layers;
    for (guint i = 0; i < layers->len; i++) {
        const Layer *layer = layers->pdata[i];
        const Terrain *terrain = layer->spaces ? terrain_named(table->world, layer->terrain) : NULL;
        if (terrain && layer->ticks_left != 0 && (!layer->channel || is_kept_up(table, layer)))
            continue;
        if (terrain)
            tell(scene, NULL, EVENT_LAYER_ENDS, .thing = terrain->name,
                 .secret = terrain->secret && !layer->shown);
        touch_those_on(table, layer->space_set);
        g_ptr_array_remove_index(layers, i--);
    }
}
