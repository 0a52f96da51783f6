#include "store/replay.h"

#include "base/document.h"
#include "store/documents.h"

#define NUMBER_FIELD(member)                                                                       \
    {                                                                                              \
        FIELD(WHOLE, Replay, member), .flags = INTERNAL, RANGE(0, AMOUNT_LIMIT)                    \
    }

static const Field REPLAY_FIELDS[] = {
    NUMBER_FIELD(origin),
    NUMBER_FIELD(viewer),
    NUMBER_FIELD(selected),
    NUMBER_FIELD(first_id),
    NUMBER_FIELD(ticks),
    {FIELD(TEXT, Replay, viewer_name), .flags = INTERNAL},
    {FIELD(TEXT, Replay, selected_name), .flags = INTERNAL},
    {FIELD(BOOL, Replay, running), .flags = INTERNAL},
    {FIELD(NUMBERS, Replay, faces), .flags = INTERNAL},
    {FIELD(NUMBERS, Replay, sides), .flags = INTERNAL},
    {0},
};
static const Schema REPLAY_SCHEMA = {"step", sizeof(Replay), REPLAY_FIELDS, NULL};

char *replays_text(const GPtrArray *steps)
{
    g_autoptr(json_t) story = json_array();
    EACH (const Replay, step, steps)
        json_array_append_new(story, record_to_document(&step->record));
    return json_compact(story);
}

static bool read_story(Store *store, const char *text, GPtrArray *steps, GError **error)
{
    g_autoptr(json_t) story = sql_parse(store, text);
    for (size_t i = 0; i < json_array_size(story); i++) {
        Record *step = record_from_document(&REPLAY_SCHEMA, json_array_get(story, i), error);
        if (!step)
            return false;
        g_ptr_array_add(steps, step);
    }
    return true;
}

static void append_numbers(Store *store, GArray *numbers, const char *text)
{
    g_autoptr(json_t) array = sql_parse(store, text);
    for (size_t i = 0; i < json_array_size(array); i++)
        g_array_append_vals(numbers, &(Whole){json_integer_value(json_array_get(array, i))}, 1);
}

static void read_dice(Store *store, Replay *step)
{
    g_autoptr(Query) query =
        sql_query(store, "SELECT sides, faces FROM roll WHERE move = ? ORDER BY id",
                  ARGUMENTS(NUMBER(step->origin)));
    while (sql_row(store, query)) {
        append_numbers(store, step->sides, sql_text(query, 0));
        append_numbers(store, step->faces, sql_text(query, 1));
    }
}

/* Frees the record in `slot`, which may be NULL before or after. */
static bool unpatch(Record **slot, const Schema *schema, json_t *patch, GError **error)
{
    g_autoptr(json_t) document =
        patch_apply(*slot ? record_to_document(*slot) : NULL, patch, PATCH_UNDO);
    Record *earlier = document ? record_from_document(schema, document, error) : NULL;
    if (!earlier && (document || schema != &CHARACTER_SCHEMA))
        return false;
    record_free(*slot);
    *slot = earlier;
    return true;
}

static bool unpatch_character(Table *table, Whole id, json_t *patch, Replay *step, GError **error)
{
    guint place = 0;
    while (place < table->characters->len &&
           ((const Character *)table->characters->pdata[place])->id < id)
        place++;
    Record *who =
        table_character(table, id) ? g_ptr_array_steal_index(table->characters, place) : NULL;
    const bool undone = unpatch(&who, &CHARACTER_SCHEMA, patch, error);
    if (who)
        g_ptr_array_insert(table->characters, (gint)place, who);
    else
        step->first_id = step->first_id ? MIN(step->first_id, id) : id;
    return undone;
}

static bool unpatch_table(Store *store, Table *table, Replay *step, GError **error)
{
    g_autoptr(Query) query = sql_query(store, "SELECT kind, key, patch FROM change WHERE move = ?",
                                       ARGUMENTS(NUMBER(step->origin)));
    bool undone = true;
    while (undone && sql_row(store, query)) {
        g_autoptr(json_t) patch = sql_parse(store, sql_text(query, 2));
        if (g_strcmp0(sql_text(query, 0), "character") == 0)
            undone = unpatch_character(table, sqlite3_column_int64(query, 1), patch, step, error);
        else if (g_strcmp0(sql_text(query, 0), "table") != 0)
            undone = fail(
                error, "A correction can't reach past %s, which changed the sheets or the bestiary",
                step->name);
        else if (!json_is_object(patch))
            undone = fail(error, "The table file is damaged: a stored move can't be read");
        else if (g_strcmp0(sql_text(query, 1), "time") == 0)
            undone = unpatch((Record **)&table->time, &TIMELINE_SCHEMA, patch, error);
        else
            undone = unpatch((Record **)&table->world, &WORLD_SCHEMA, patch, error);
    }
    EACH (Character, who, table->characters)
        character_derive(who, table_rules(table));
    return undone;
}

static char *name_of(const Table *table, Whole id)
{
    return table_character(table, id) ? g_strdup(table_character(table, id)->name) : NULL;
}

bool store_rewind(Store *store, Whole move, Table *table, GPtrArray *steps, GError **error)
{
    g_autoptr(Query) row =
        store->format == 1
            ? NULL
            : sql_query(
                  store,
                  "SELECT ifnull(command, ''), viewer, selected, running, actor = 'clock' AND "
                  "viewer = 0, corrects, story FROM move WHERE id = ? AND running NOT NULL",
                  ARGUMENTS(NUMBER(move)));
    if (!row || !sql_row(store, row))
        return fail(error, "A correction can't reach a move that an earlier release made");
    g_autoptr(Record) record = record_new(&REPLAY_SCHEMA, sql_text(row, 0));
    Replay *step = (Replay *)record;
    const Ticks after = table->time->ticks;
    step->origin = move;
    if (!unpatch_table(store, table, step, error) || !table->time)
        return false;
    if (sqlite3_column_int64(row, 5))
        return read_story(store, sql_text(row, 6), steps, error);
    step->viewer = sqlite3_column_int64(row, 1);
    step->selected = sqlite3_column_int64(row, 2);
    step->running = sqlite3_column_int(row, 3);
    step->ticks = sqlite3_column_int(row, 4) ? after - table->time->ticks : 0;
    step->viewer_name = name_of(table, step->viewer);
    step->selected_name = name_of(table, step->selected);
    read_dice(store, step);
    g_ptr_array_add(steps, g_steal_pointer(&record));
    return true;
}

GPtrArray *store_past_selves(Store *store, Whole head, const Character *who, Whole fight,
                             Whole most)
{
    enum { MOVES_SEARCHED = 1000 };
    GPtrArray *selves = list_new();
    const Figure key = digits_text(who->id);
    g_autoptr(Query) query =
        store->format == 1
            ? NULL
            : sql_query(
                  store,
                  "SELECT patch FROM change WHERE kind = 'character' AND key = ?1 AND move BETWEEN "
                  "ifnull((SELECT min(move) FROM event WHERE move > ?2 - ?3 AND fight = ?4 AND ?4 "
                  "> 0), ?2 - ?3) AND ?2 "
                  "ORDER BY move DESC LIMIT ?5",
                  ARGUMENTS(TEXT(key.text), NUMBER(head), NUMBER(MOVES_SEARCHED), NUMBER(fight),
                            NUMBER(most)));
    g_autoptr(json_t) document = record_to_document(&who->record);
    while (query && sql_row(store, query)) {
        g_autoptr(json_t) patch = sql_parse(store, sql_text(query, 0));
        document = patch_apply(document, patch, PATCH_UNDO);
        Record *self = document ? record_from_document(&CHARACTER_SCHEMA, document, NULL) : NULL;
        if (!self)
            break;
        g_ptr_array_add(selves, self);
    }
    return selves;
}
