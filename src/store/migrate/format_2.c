#include "store/migrate/format_2.h"

#include "store/migrate/format_2_log.h"
#include "store/migrate/rewrite.h"

static const char FORMAT_3[] =
    "DROP TABLE roll;"
    "ALTER TABLE move DROP COLUMN story;"
    "ALTER TABLE move DROP COLUMN faces;"
    "ALTER TABLE move DROP COLUMN selected;"
    "ALTER TABLE move DROP COLUMN running;"
    "ALTER TABLE move ADD COLUMN replayable INTEGER;"
    "CREATE TABLE replay (id INTEGER PRIMARY KEY, move INTEGER, origin INTEGER, viewer INTEGER,"
    " running INTEGER, command TEXT, acts TEXT, joiners TEXT, sides TEXT, faces TEXT,"
    " made INTEGER);"
    "CREATE INDEX replay_by_move ON replay (move);"
    "ALTER TABLE event ADD COLUMN aside INTEGER;"
    "ALTER TABLE event ADD COLUMN session INTEGER;"
    "ALTER TABLE event ADD COLUMN made INTEGER;"
    "CREATE INDEX session_start ON event (session) WHERE session NOT NULL;";

/* The foes that `add` brought: no sheet file was loaded for them. */
static const char FIND_EXTRAS[] =
    "CREATE TABLE extra (key TEXT PRIMARY KEY);"
    "INSERT OR IGNORE INTO extra SELECT key FROM change WHERE kind = 'character'"
    " AND patch LIKE '[null,%' AND instr(patch, '\"side\":\"foe\"')"
    " EXCEPT SELECT key FROM change WHERE kind = 'loaded';";

static const char *const SHEET_KEYS[] = {"initiative", "armor",     "notes",     "values",
                                         "gives",      "abilities", "equipment", "manifestations",
                                         "secrets",    "tactics",   NULL};

/* Takes them out of a document, or out of a patch that goes key by key. */
static json_t *take_sheet(json_t *character)
{
    json_t *sheet = json_object();
    for (const char *const *key = SHEET_KEYS; *key; key++) {
        json_object_set(sheet, *key, json_object_get(character, *key));
        json_object_del(character, *key);
    }
    return sheet;
}

static void mark_if_extra(Store *store, Query *row, json_t *character)
{
    g_autofree char *found = sql_one_text(store, "SELECT key FROM extra WHERE key = ?",
                                          ARGUMENTS(TEXT(sql_text(row, 2))));
    if (found)
        json_object_set_new(character, "extra", json_true());
}

static json_t *split_document(Store *store, Query *row, json_t *character)
{
    g_autoptr(json_t) sheet = take_sheet(character);
    g_autofree char *body = json_compact(sheet);
    mark_if_extra(store, row, character);
    sql_run(store, "INSERT INTO document VALUES ('sheet', ?, ?, ?)",
            ARGUMENTS(TEXT(sql_text(row, 2)), NUMBER(sqlite3_column_int64(row, 3)), TEXT(body)));
    return character;
}

static json_t *split_change(Store *store, Query *row, json_t *patch)
{
    g_autoptr(json_t) sheet = json_is_array(patch) ? json_array() : take_sheet(patch);
    for (size_t i = 0; i < json_array_size(patch); i++) {
        json_t *side = json_array_get(patch, i);
        json_array_append_new(sheet, json_is_object(side) ? take_sheet(side) : json_null());
        mark_if_extra(store, row, side);
    }
    g_autofree char *text = json_compact(sheet);
    if (json_is_array(sheet) || json_object_size(sheet) > 0)
        sql_run(
            store, "INSERT INTO change VALUES (?, 'sheet', ?, ?)",
            ARGUMENTS(NUMBER(sqlite3_column_int64(row, 3)), TEXT(sql_text(row, 2)), TEXT(text)));
    return patch;
}

/* A fight from format 1 knows only whose turn it is: all who come earlier have had theirs. */
static json_t *with_turns_recalled(const json_t *time)
{
    json_t *recalled = time ? json_deep_copy(time) : json_object();
    json_t *turn = json_object_get(time, "turn");
    const json_t *order = json_object_get(time, "order");
    if (json_object_get(time, "served") || json_object_get(time, "begun"))
        return recalled;
    g_autoptr(json_t) served = json_array();
    for (size_t i = 0; i < json_array_size(order); i++) {
        json_array_append(served, json_array_get(order, i));
        if (json_equal(json_array_get(order, i), turn)) {
            json_object_set_new(recalled, "served", json_deep_copy(served));
            json_object_set_new(recalled, "begun", json_pack("[O]", turn));
        }
    }
    return recalled;
}

static void patch_key(json_t *patch, const char *key, const json_t *before, const json_t *after)
{
    json_t *was = json_object_get(before, key);
    json_t *is = json_object_get(after, key);
    if (was == is || json_equal(was, is))
        json_object_del(patch, key);
    else
        json_object_set_new(patch, key, json_pack("[O?O?]", was, is));
}

/* Follows the clock through all of its history, so that undo and redo recall turns too. */
static void recall_turns(Store *store)
{
    g_autoptr(json_t) time = NULL;
    g_autoptr(Query) row = sql_query(store,
                                     "SELECT ifnull(patch, ''), move FROM change WHERE kind = "
                                     "'table' AND key = 'time' ORDER BY move",
                                     NULL);
    while (sql_row(store, row)) {
        g_autoptr(json_t) patch = json_loads(sql_text(row, 0), 0, NULL);
        if (!json_is_object(patch))
            continue;
        g_autoptr(json_t) before = with_turns_recalled(time);
        time = patch_apply(time, patch, PATCH_REDO);
        g_autoptr(json_t) after = with_turns_recalled(time);
        patch_key(patch, "served", before, after);
        patch_key(patch, "begun", before, after);
        g_autofree char *text = json_compact(patch);
        sql_run(store,
                "UPDATE change SET patch = ? WHERE move = ? AND kind = 'table' AND key = 'time'",
                ARGUMENTS(TEXT(text), NUMBER(sqlite3_column_int64(row, 1))));
    }
}

static json_t *recall_present_turns(Store *store G_GNUC_UNUSED, Query *row G_GNUC_UNUSED,
                                    json_t *document)
{
    g_autoptr(json_t) old = document;
    return with_turns_recalled(old);
}

/* As they were when format 3 was made. No stored move has changed them. */
static json_t *add_new_settings(Store *store G_GNUC_UNUSED, Query *row, json_t *document)
{
    json_t *rules =
        g_strcmp0(sql_text(row, 2), "world") == 0 ? json_object_get(document, "rules") : NULL;
    json_object_update_missing_new(
        rules, json_pack("{ss sI}", "check_dice", "1d20", "space_yards", 2 * POINT));
    return document;
}

void format_2_migrate(Store *store)
{
    sql_execute(store, FORMAT_3);
    sql_execute(store, FIND_EXTRAS);
    rewrite_documents(store, "character", split_document);
    rewrite_changes(store, "character", split_change);
    sql_execute(store, "DROP TABLE extra");
    rewrite_documents(store, "table", recall_present_turns);
    rewrite_documents(store, "table", add_new_settings);
    recall_turns(store);
    format_2_migrate_log(store);
}
