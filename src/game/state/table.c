#include "game/state/table.h"

#include "base/ids.h"
#include "base/limits.h"

static const Field SQUAD_FIELDS[] = {
    {FIELD(WHOLE, Squad, count), .flags = SHEET, RANGE(1, LIMIT_CHARACTERS), .initial = 1,
     .help = "How many"},
    {FIELD(BOOL, Squad, hidden), .flags = SHEET, .help = "They arrive hidden"},
    {FIELD(TEXT, Squad, team), .flags = SHEET, .check = name_check,
     .help = "Whom they fight beside"},
    {FIELD(WHOLE, Squad, round), .flags = SHEET, RANGE(1, LIMIT_LIST), .initial = UNSET,
     .help = "The round in which they arrive"},
    {FIELD_AS("space", TEXTS, Squad, spaces), .flags = SHEET,
     .help = "Where they stand on the map of the encounter's name", .example = "[C3, D5]"},
    {0},
};
static const Schema SQUAD_SCHEMA = {"bestiary entry", sizeof(Squad), SQUAD_FIELDS, "count"};

static const Field ENCOUNTER_FIELDS[] = {
    {FIELD(LIST, Encounter, squads), .flags = SHEET, .schema = &SQUAD_SCHEMA,
     .help = "Bestiary entries, each with a count", .example = "{Rat: 3}"},
    {0},
};
const Schema ENCOUNTER_SCHEMA = {"encounter", sizeof(Encounter), ENCOUNTER_FIELDS, NULL};

static const Field WORLD_FIELDS[] = {
    {FIELD(RECORD, World, rules), .flags = SHEET, .schema = &SETTINGS_SCHEMA, .help = "Settings"},
    {FIELD(RECORD, World, base), .flags = SHEET, .schema = &BASE_SCHEMA,
     .help = "What every avatar starts from"},
    {FIELD(LIST, World, professions), .flags = SHEET, .schema = &PROFESSION_SCHEMA,
     .help = "Templates, added once for each level"},
    {FIELD(RECORD, World, library), .flags = SHEET, .schema = &ABILITY_LIBRARY_SCHEMA,
     .help = "The abilities that new characters pick from"},
    {FIELD(LIST, World, encounters), .flags = SHEET, .schema = &ENCOUNTER_SCHEMA,
     .help = "Groups of foes that add brings in together"},
    {FIELD(LIST, World, conditions), .flags = SHEET, .schema = &NAMED_CONDITION_SCHEMA,
     .help = "What the conditions of each name do"},
    {FIELD(LIST, World, terrain), .flags = SHEET, .schema = &TERRAIN_SCHEMA,
     .help = "What the marks of a map stand for"},
    {FIELD(LIST, World, maps), .flags = SHEET, .schema = &MAP_SCHEMA, .help = "Rows of marks"},
    {0},
};
const Schema WORLD_SCHEMA = {"sheet file", sizeof(World), WORLD_FIELDS, NULL};

static const Field NUMBERING_FIELDS[] = {
    {FIELD(WHOLE, Tally, value), .flags = INTERNAL, RANGE(0, AMOUNT_LIMIT)},
    {0},
};
const Schema NUMBERING_SCHEMA = {"numbering", sizeof(Tally), NUMBERING_FIELDS, NULL};

static const Field TIMELINE_FIELDS[] = {
    {FIELD(WHOLE, Timeline, ticks), .flags = INTERNAL, RANGE(0, AMOUNT_LIMIT / 100)},
    {FIELD(WHOLE, Timeline, fights), .flags = INTERNAL, RANGE(0, AMOUNT_LIMIT)},
    {FIELD(WHOLE, Timeline, round), .flags = INTERNAL, RANGE(0, AMOUNT_LIMIT)},
    {FIELD(WHOLE, Timeline, turn), .flags = INTERNAL, RANGE(0, AMOUNT_LIMIT)},
    {FIELD(NUMBERS, Timeline, order), .flags = INTERNAL},
    {FIELD(NUMBERS, Timeline, served), .flags = INTERNAL},
    {FIELD(NUMBERS, Timeline, begun), .flags = INTERNAL},
    {FIELD(NUMBERS, Timeline, joined), .flags = INTERNAL},
    {FIELD(NUMBERS, Timeline, acted), .flags = INTERNAL},
    {FIELD(NUMBERS, Timeline, collaborated), .flags = INTERNAL},
    {FIELD(TEXTS, Timeline, gone), .flags = INTERNAL},
    {FIELD(NUMBERS, Timeline, queued), .flags = INTERNAL},
    {FIELD(WHOLE, Timeline, finish), .flags = INTERNAL, RANGE(0, LIMIT_STAT)},
    {FIELD(LIST, Timeline, numbers), .flags = INTERNAL, .schema = &NUMBERING_SCHEMA},
    {FIELD(LIST, Timeline, spoils), .flags = INTERNAL, .schema = &ITEM_SCHEMA},
    {FIELD(LIST, Timeline, sources), .flags = INTERNAL | FIXED, .schema = &NUMBERING_SCHEMA},
    {FIELD(RECORD, Timeline, map), .flags = INTERNAL, .schema = &GROUND_SCHEMA},
    {FIELD(TEXT, Timeline, encounter), .flags = INTERNAL},
    {FIELD(BOOL, Timeline, has_summons), .flags = INTERNAL},
    {FIELD(WHOLE, Timeline, session), .flags = INTERNAL, RANGE(0, AMOUNT_LIMIT)},
    {0},
};
const Schema TIMELINE_SCHEMA = {"timeline", sizeof(Timeline), TIMELINE_FIELDS, NULL};

Table *table_new(void)
{
    Table *table = g_new(Table, 1);
    *table = (Table){RECORD_NEW(World, &WORLD_SCHEMA, NULL),
                     RECORD_NEW(Timeline, &TIMELINE_SCHEMA, NULL), .characters = list_new()};
    return table;
}

Table *table_copy(const Table *table)
{
    Table *copy = g_new(Table, 1);
    *copy = (Table){(const World *)record_share(&table->world->record),
                    RECORD_COPY(Timeline, table->time), list_new(), .last_id = table->last_id};
    list_assign(copy->characters, table->characters);
    return copy;
}

void table_restore(Table *table, const Table *original)
{
    record_restore(&table->time->record, &original->time->record);
    list_restore(table->characters, original->characters);
    table->last_id = original->last_id;
}

void table_set_world(Table *table, const World *world)
{
    record_free(GSIZE_TO_POINTER(table->world));
    table->world = world;
}

void table_free(Table *table)
{
    if (!table)
        return;
    table_set_world(table, NULL);
    record_free(&table->time->record);
    g_ptr_array_unref(table->characters);
    g_free(table);
}

Character *find_character(const Table *table, Whole id)
{
    /* Until somebody leaves, ids run on from the first without a gap. */
    const GPtrArray *all = table->characters;
    const guint64 guess =
        all->len ? (guint64)id - (guint64)((const Character *)all->pdata[0])->id : 0;
    if (guess < all->len && ((const Character *)all->pdata[guess])->id == id)
        return all->pdata[guess];
    for (guint low = 0, high = table->characters->len; low < high;) {
        const guint middle = (low + high) / 2;
        Character *who = table->characters->pdata[middle];
        if (who->id == id)
            return who;
        if (who->id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

GPtrArray *table_order(const Table *table)
{
    GPtrArray *order = g_ptr_array_new();
    const GArray *ids = table->time->order;
    for (guint i = 0; i < ids->len; i++) {
        Character *who = find_character(table, g_array_index(ids, Whole, i));
        if (who && !who->benched)
            g_ptr_array_add(order, who);
    }
    EACH (Character, who, table->characters)
        if (!table_in_fight(table) && !who->benched && !ids_hold(ids, who->id))
            g_ptr_array_add(order, who);
    return order;
}

const Character *table_overloaded(const Table *table)
{
    const Character *foe = NULL;
    EACH (const Character, who, table->characters) {
        if (who->overloaded && viewer_sees_numbers(VIEWER_WATCHER, who))
            return who;
        if (who->overloaded && !foe)
            foe = who;
    }
    return foe;
}

Bulk table_bulk(const Table *table)
{
    Bulk bulk = {0};
    record_add_bulk(&table->world->record, &bulk);
    EACH (const Record, who, table->characters)
        record_add_bulk(who, &bulk);
    return bulk;
}

bool bulk_may_grow(Bulk before, Bulk after, GError **error)
{
    if (after.entries > MAX(before.entries, LIMIT_TABLE_ENTRIES))
        return fail(
            error, "That makes %s stats, abilities and the like at this table, and the limit is %s",
            whole_text(after.entries).text, whole_text(LIMIT_TABLE_ENTRIES).text);
    return after.text <= MAX(before.text, LIMIT_TABLE_TEXT) ||
           fail(error, "That takes the names and notes at this table past the limit of 4 MB");
}

bool viewer_sees(Viewer viewer, const Character *who)
{
    return viewer_sees_secrets(viewer, who) || character_in_sight(who);
}

bool viewer_sees_numbers(Viewer viewer, const Character *who)
{
    return viewer_sees_secrets(viewer, who) ||
           (character_in_sight(who) && !character_is_veiled(who, viewer));
}

bool viewer_sees_secrets(Viewer viewer, const Character *who)
{
    return viewer == VIEWER_GM || character_answers_to(who, viewer);
}
