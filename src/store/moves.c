/* The state's documents, and the moves that change them. */
#include "sheet/document.h"
#include "store/sql.h"

#include <stdlib.h>

const char *const SHELF_KIND_NAMES[] = {"bestiary", "loaded"};

char *store_document(Store *store, const char *kind, const char *key)
{
    return sql_one_text(store, "SELECT body FROM document WHERE kind = ? AND key = ?",
                        ARGUMENTS(TEXT(kind), TEXT(key)));
}

static void write_document(Store *store, const char *kind, const char *key, const char *body)
{
    if (body)
        sql_run(store,
                "INSERT INTO document VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET revision = ?3, "
                "body = ?4",
                ARGUMENTS(TEXT(kind), TEXT(key), NUMBER(store->next_revision), TEXT(body)));
    else
        sql_run(store, "DELETE FROM document WHERE kind = ? AND key = ?",
                ARGUMENTS(TEXT(kind), TEXT(key)));
}

/* Notes a document's revision, and returns whether that is news. */
static bool note_revision(Store *store, const char *kind, const char *key, Whole revision)
{
    char *name = g_strconcat(kind, "/", key, NULL);
    const Whole *known = g_hash_table_lookup(store->revisions, name);
    const bool news = !known || *known != revision;
    g_hash_table_insert(store->revisions, name, g_memdup2(&revision, sizeof revision));
    return news;
}

static Record *read_record(Store *store, const Schema *schema, const char *body)
{
    Record *record = record_from_text(schema, body, NULL);
    if (!record)
        sql_fail(store, SQLITE_CORRUPT);
    return record;
}

/* NULL if it is as it was last read. */
static Record *read_if_changed(Store *store, const char *key, const Schema *schema)
{
    g_autoptr(Query) query =
        sql_query(store, "SELECT revision, body FROM document WHERE kind = 'table' AND key = ?",
                  ARGUMENTS(TEXT(key)));
    const bool stored = sql_row(store, query);
    if (!note_revision(store, "table", key, stored ? sqlite3_column_int64(query, 0) : 0))
        return NULL;
    return stored ? read_record(store, schema, sql_text(query, 1)) : record_new(schema, NULL);
}

static int by_id(gconstpointer one, gconstpointer other)
{
    const Whole first = (*(Character *const *)one)->id;
    const Whole second = (*(Character *const *)other)->id;
    return (first > second) - (first < second);
}

/* Fills `fresh` with the characters that changed, and `standing` with those that didn't. */
static void read_characters(Store *store, const Table *table, GPtrArray *fresh,
                            GHashTable *standing)
{
    g_autoptr(Query) query =
        sql_query(store, "SELECT key, revision, body FROM document WHERE kind = 'character'", NULL);
    while (sql_row(store, query)) {
        const Whole id = sqlite3_column_int64(query, 0);
        Character *who = table_character(table, id);
        if (!note_revision(store, "character", sql_text(query, 0),
                           sqlite3_column_int64(query, 1)) &&
            who) {
            g_hash_table_add(standing, who);
            continue;
        }
        who = (Character *)read_record(store, &CHARACTER_SCHEMA, sql_text(query, 2));
        if (who)
            g_ptr_array_add(fresh, who);
        if (who && who->id != id)
            sql_fail(store, SQLITE_CORRUPT);
    }
}

bool store_catch_up(Store *store, Table *table)
{
    g_autoptr(Record) world = read_if_changed(store, "world", &WORLD_SCHEMA);
    g_autoptr(Record) time = read_if_changed(store, "time", &TIMELINE_SCHEMA);
    g_autoptr(GPtrArray) fresh = list_new();
    g_autoptr(GHashTable) standing = g_hash_table_new(NULL, NULL);
    read_characters(store, table, fresh, standing);
    if (store->failure)
        return false;
    if (world) {
        record_free(&table->world->record);
        table->world = (World *)g_steal_pointer(&world);
    }
    if (time) {
        record_free(&table->time->record);
        table->time = (Timeline *)g_steal_pointer(&time);
    }
    for (guint i = table->characters->len; i-- > 0;)
        if (!g_hash_table_contains(standing, table->characters->pdata[i]))
            g_ptr_array_remove_index_fast(table->characters, i);
    g_ptr_array_extend_and_steal(table->characters, g_steal_pointer(&fresh));
    g_ptr_array_sort(table->characters, by_id);
    EACH (Character, who, table->characters)
        character_derive(who, table_rules(table));
    return true;
}

static json_t *parse(Store *store, const char *text)
{
    json_t *json = text ? json_loads(text, 0, NULL) : NULL;
    if (text && !json)
        sql_fail(store, SQLITE_CORRUPT);
    return json;
}

typedef struct {
    Store *store;
    const Status *status;
    bool merging; /* into the head move's own patches */
} Saving;

static void write_patch(const Saving *saving, const char *kind, const char *key, json_t *patch)
{
    const Whole move = saving->status->head;
    g_autofree char *earlier =
        saving->merging
            ? sql_one_text(saving->store,
                           "SELECT patch FROM change WHERE move = ? AND kind = ? AND key = ?",
                           ARGUMENTS(NUMBER(move), TEXT(kind), TEXT(key)))
            : NULL;
    g_autoptr(json_t) whole = patch_compose(parse(saving->store, earlier), patch);
    g_autofree char *text = json_compact(whole);
    sql_run(saving->store, "REPLACE INTO change VALUES (?, ?, ?, ?)",
            ARGUMENTS(NUMBER(move), TEXT(kind), TEXT(key), TEXT(text)));
}

static void save_record(const Saving *saving, const char *kind, const char *key,
                        const Record *before, const Record *after)
{
    g_autoptr(json_t) patch = patch_between(before, after);
    if (!patch)
        return;

    g_autofree char *body = after ? record_to_text(after) : NULL;
    write_patch(saving, kind, key, patch);
    write_document(saving->store, kind, key, body);
    note_revision(saving->store, kind, key, saving->store->next_revision);
}

static void save_character(const Saving *saving, const Character *before, const Character *after)
{
    const Figure key = digits_text((after ? after : before)->id);
    save_record(saving, "character", key.text, before ? &before->record : NULL,
                after ? &after->record : NULL);
}

static void save_shelf(const Saving *saving, const Shelf *shelf, ShelfKind kind)
{
    g_autoptr(GList) keys = g_hash_table_get_keys(shelf->changes[kind]);
    for (const GList *key = keys; key; key = key->next) {
        const char *after = g_hash_table_lookup(shelf->changes[kind], key->data);
        g_autofree char *before = store_document(saving->store, SHELF_KIND_NAMES[kind], key->data);
        if (g_strcmp0(before, after) == 0)
            continue;
        g_autoptr(json_t) patch =
            patch_replacing(parse(saving->store, before), parse(saving->store, after));
        write_patch(saving, SHELF_KIND_NAMES[kind], key->data, patch);
        write_document(saving->store, SHELF_KIND_NAMES[kind], key->data, after);
    }
}

/* Makes the move's row, or extends the head's. Returns whether it did the latter. */
static bool save_move(Store *store, Status *status, const Move *move)
{
    sql_run(store, "DELETE FROM move WHERE id > ?", ARGUMENTS(NUMBER(status->head)));
    sql_run(store, "DELETE FROM change WHERE move > ?", ARGUMENTS(NUMBER(status->head)));
    sql_run(store, "DELETE FROM log WHERE move > ?", ARGUMENTS(NUMBER(status->head)));
    g_autoptr(json_t) rolled = numbers_to_json(move->faces);
    g_autofree char *faces = json_compact(rolled);
    g_autofree char *merged = move->live
                                  ? sql_one_text(store, "SELECT id FROM move WHERE id = ? AND live",
                                                 ARGUMENTS(NUMBER(status->head)))
                                  : NULL;
    if (!merged)
        sql_run(store, "INSERT INTO move VALUES (?, ?, ?, ?, ?, ?, ?)",
                ARGUMENTS(NUMBER(++status->head), NUMBER(store->next_revision), TEXT(move->actor),
                          NUMBER(move->viewer), TEXT(move->command), NUMBER(move->live),
                          TEXT(faces)));
    return merged != NULL;
}

void store_add_move(Store *store, Status *status, const Move *move, const Table *before,
                    const Table *after, const Shelf *shelf)
{
    const Saving saving = {store, status, save_move(store, status, move)};
    status->last_id = after->last_id;
    save_record(&saving, "table", "world", &before->world->record, &after->world->record);
    save_record(&saving, "table", "time", &before->time->record, &after->time->record);
    EACH (const Character, who, after->characters)
        save_character(&saving, table_character(before, who->id), who);
    EACH (const Character, who, before->characters)
        if (!table_character(after, who->id))
            save_character(&saving, who, NULL);
    for (ShelfKind kind = SHELF_BESTIARY; shelf && kind < SHELF_KINDS; kind++)
        save_shelf(&saving, shelf, kind);
    store_add_log(store, status->head, move->log);
}

MoveSummary *store_move(Store *store, Whole id)
{
    g_autoptr(Query) query = sql_query(store,
                                       "SELECT ifnull(actor, ''), ifnull(command, ''), viewer, "
                                       "faces <> '[]', stamp FROM move WHERE id = ?",
                                       ARGUMENTS(NUMBER(id)));
    if (!sql_row(store, query))
        return NULL;
    const MoveSummary summary = {g_strdup(sql_text(query, 0)), g_strdup(sql_text(query, 1)),
                                 sqlite3_column_int64(query, 2), sqlite3_column_int(query, 3) != 0,
                                 sqlite3_column_int64(query, 4)};
    return g_memdup2(&summary, sizeof summary);
}

void move_summary_free(MoveSummary *summary)
{
    if (!summary)
        return;
    g_free(summary->actor);
    g_free(summary->command);
    g_free(summary);
}

void store_step(Store *store, Status *status, PatchDirection direction)
{
    const Whole move = direction == PATCH_UNDO ? status->head-- : ++status->head;
    g_autoptr(Query) query = sql_query(store, "SELECT kind, key, patch FROM change WHERE move = ?",
                                       ARGUMENTS(NUMBER(move)));
    while (sql_row(store, query)) {
        const char *kind = sql_text(query, 0);
        const char *key = sql_text(query, 1);
        g_autofree char *before = store_document(store, kind, key);
        g_autoptr(json_t) patch = parse(store, sql_text(query, 2));
        g_autoptr(json_t) document = patch_apply(parse(store, before), patch, direction);
        g_autofree char *after = document ? json_compact(document) : NULL;
        write_document(store, kind, key, after);
    }
}
