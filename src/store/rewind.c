#include "store/rewind.h"

#include "base/document.h"
#include "game/state/changes.h"
#include "store/documents.h"

static json_t *own_document(const Record *record)
{
    g_autofree char *text = record ? record_to_own_text(record) : NULL;
    return text ? json_loads(text, 0, NULL) : NULL;
}

/* NULL, with no error, for a record that was not there before. `record` may be NULL too. */
static Record *unpatched(const Record *record, const Schema *schema, const Record *shared,
                         json_t *patch, GError **error)
{
    g_autoptr(json_t) document = patch_apply(own_document(record), patch, PATCH_UNDO);
    return document ? record_from_own_document(schema, document, shared, error) : NULL;
}

static void unpatch_character(Table *table, Whole id, json_t *patch, GError **error)
{
    Character *who = table_character(table, id);
    // One who had left gets its sheet back from the next patch.
    g_autoptr(Record) sheet =
        who ? record_share(&who->sheet->record) : record_new(&SHEET_SCHEMA, NULL);
    Record *earlier = unpatched((Record *)who, &CHARACTER_SCHEMA, sheet, patch, error);
    if (who)
        table_remove(table, who);
    if (earlier)
        table_insert(table, (Character *)earlier);
}

/* After its character's own patch. */
static void unpatch_sheet(Character *who, json_t *patch, GError **error)
{
    Record *earlier =
        who ? unpatched(&who->sheet->record, &SHEET_SCHEMA, NULL, patch, error) : NULL;
    if (!earlier)
        return;
    record_free(((Sharer *)who)->shared);
    ((Sharer *)who)->shared = earlier;
}

static void unpatch_table(Table *table, const char *key, json_t *patch, GError **error)
{
    const bool of_time = g_strcmp0(key, "time") == 0;
    const Record *now = of_time ? &table->time->record : &table->world->record;
    Record *earlier = unpatched(now, now->schema, NULL, patch, error);
    if (earlier && of_time) {
        record_free(&table->time->record);
        table->time = (Timeline *)earlier;
    } else if (earlier) {
        table_set_world(table, (World *)earlier);
    }
}

static bool unpatch_all(Store *store, Whole move, const char *command, Table *table, GError **error)
{
    g_autoptr(Query) query =
        sql_query(store, "SELECT kind, key, patch FROM change WHERE move = ? ORDER BY kind",
                  ARGUMENTS(NUMBER(move)));
    while (!*error && sql_row(store, query)) {
        g_autoptr(json_t) patch = sql_parse(store, sql_text(query, 2));
        const Whole id = sqlite3_column_int64(query, 1);
        if (g_strcmp0(sql_text(query, 0), "character") == 0)
            unpatch_character(table, id, patch, error);
        else if (g_strcmp0(sql_text(query, 0), "sheet") == 0)
            unpatch_sheet(table_character(table, id), patch, error);
        else if (g_strcmp0(sql_text(query, 0), "table") == 0)
            unpatch_table(table, sql_text(query, 1), patch, error);
        else
            return fail(
                error, "A correction can't reach past %s, which changed the sheets or the bestiary",
                command);
    }
    EACH (Character, who, table->characters)
        character_derive(who, table_rules(table));
    return !*error;
}

bool store_rewind(Store *store, Whole move, Table *table, GPtrArray *replays, GError **error)
{
    g_autofree char *command = sql_one_text(
        store, "SELECT command FROM move WHERE id = ? AND replayable", ARGUMENTS(NUMBER(move)));
    if (!command)
        return fail(error,
                    "A correction can't reach a move that an earlier release made; undo can");
    g_autoptr(Query) row =
        sql_query(store,
                  "SELECT ifnull(command, ''), origin, viewer, running, acts, "
                  "joiners, sides, faces, made FROM replay WHERE move = ? ORDER BY id",
                  ARGUMENTS(NUMBER(move)));
    while (sql_row(store, row)) {
        Replay *replay = APPEND(Replay, replays, &REPLAY_SCHEMA, sql_text(row, 0));
        replay->origin = sqlite3_column_int64(row, 1);
        replay->viewer = sqlite3_column_int64(row, 2);
        replay->running = sqlite3_column_int(row, 3);
        replay->acts = g_strdup(sql_text(row, 4));
        replay->joiners = g_strdup(sql_text(row, 5));
        replay->sides = g_strdup(sql_text(row, 6));
        replay->faces = g_strdup(sql_text(row, 7));
        replay->made = sqlite3_column_int64(row, 8);
    }
    return unpatch_all(store, move, command, table, error);
}

GPtrArray *store_past_selves(Store *store, Whole head, const Character *who, Whole fight,
                             Whole most)
{
    enum { MOVES_SEARCHED = 1000 };
    GPtrArray *selves = list_new();
    const Figure key = digits_text(who->id);
    g_autoptr(Query) query =
        sql_query(store,
                  "SELECT patch FROM change WHERE kind = 'character' AND key = ?1 AND move BETWEEN "
                  "ifnull((SELECT min(move) FROM event WHERE move > ?2 - ?3 AND fight = ?4 AND ?4 "
                  "> 0), ?2 - ?3) AND ?2 ORDER BY move DESC LIMIT ?5",
                  ARGUMENTS(TEXT(key.text), NUMBER(head), NUMBER(MOVES_SEARCHED), NUMBER(fight),
                            NUMBER(most)));
    g_autoptr(json_t) document = own_document(&who->record);
    while (sql_row(store, query)) {
        g_autoptr(json_t) patch = sql_parse(store, sql_text(query, 0));
        document = patch_apply(document, patch, PATCH_UNDO);
        Record *self = document ? record_from_own_document(&CHARACTER_SCHEMA, document,
                                                           &who->sheet->record, NULL)
                                : NULL;
        if (!self)
            break;
        g_ptr_array_add(selves, self);
    }
    return selves;
}
