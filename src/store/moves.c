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

static void write_document(Store *store, const Status *status, const char *kind, const char *key,
                           const char *body)
{
    if (body)
        sql_run(store,
                "INSERT INTO document VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET revision = ?3, "
                "body = ?4",
                ARGUMENTS(TEXT(kind), TEXT(key), NUMBER(status->revision + 1), TEXT(body)));
    else
        sql_run(store, "DELETE FROM document WHERE kind = ? AND key = ?",
                ARGUMENTS(TEXT(kind), TEXT(key)));
}

static Record *read_newer(Store *store, const char *key, const Schema *schema, Whole since)
{
    g_autoptr(Query) query = sql_query(
        store, "SELECT body FROM document WHERE kind = 'table' AND key = ? AND revision > ?",
        ARGUMENTS(TEXT(key), NUMBER(since)));
    return sql_row(store, query) ? record_from_text(schema, sql_text(query, 0), &store->failure)
                                 : NULL;
}

static int by_id(gconstpointer one, gconstpointer other)
{
    const Whole first = (*(Character *const *)one)->id;
    const Whole second = (*(Character *const *)other)->id;
    return (first > second) - (first < second);
}

/* Fills `fresh` with the characters that changed, and `standing` with those that didn't. */
static void read_characters(Store *store, const Table *table, Whole since, GPtrArray *fresh,
                            GHashTable *standing)
{
    g_autoptr(Query) query = sql_query(
        store,
        "SELECT key, CASE WHEN revision > ? THEN body END FROM document WHERE kind = 'character'",
        ARGUMENTS(NUMBER(since)));
    while (sql_row(store, query)) {
        const Whole id = sqlite3_column_int64(query, 0);
        const char *body = sql_text(query, 1);
        Character *who =
            body ? (Character *)record_from_text(&CHARACTER_SCHEMA, body, &store->failure)
                 : table_character(table, id);
        if (who && body)
            g_ptr_array_add(fresh, who);
        else if (who)
            g_hash_table_add(standing, who);
        if (!who || who->id != id)
            sql_fail(store, SQLITE_CORRUPT);
    }
}

bool store_catch_up(Store *store, Table *table, Whole since)
{
    g_autoptr(Record) world = read_newer(store, "world", &WORLD_SCHEMA, since);
    g_autoptr(Record) time = read_newer(store, "time", &TIMELINE_SCHEMA, since);
    g_autoptr(GPtrArray) fresh = list_new();
    g_autoptr(GHashTable) standing = g_hash_table_new(NULL, NULL);
    read_characters(store, table, since, fresh, standing);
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

static void write_patch(const Saving *saving, const char *kind, const char *key, const char *patch)
{
    sql_run(saving->store, "REPLACE INTO change VALUES (?, ?, ?, ?)",
            ARGUMENTS(NUMBER(saving->status->head), TEXT(kind), TEXT(key), TEXT(patch)));
}

/* The head move's own patch followed by this one, or NULL if it has none for that document. */
static char *merge_with_head(const Saving *saving, const char *kind, const char *key,
                             const char *patch)
{
    g_autofree char *earlier = sql_one_text(
        saving->store, "SELECT patch FROM change WHERE move = ? AND kind = ? AND key = ?",
        ARGUMENTS(NUMBER(saving->status->head), TEXT(kind), TEXT(key)));
    g_autoptr(json_t) latest = earlier ? parse(saving->store, patch) : NULL;
    if (!latest)
        return NULL;
    g_autoptr(json_t) both = patch_compose(parse(saving->store, earlier), latest);
    return json_compact(both);
}

static void save_record(const Saving *saving, const char *kind, const char *key,
                        const Record *before, const Record *after)
{
    g_autofree char *patch = patch_between(before, after);
    if (!patch)
        return;
    g_autofree char *merged = saving->merging ? merge_with_head(saving, kind, key, patch) : NULL;
    g_autofree char *body = after ? record_to_text(after) : NULL;
    write_patch(saving, kind, key, merged ? merged : patch);
    write_document(saving->store, saving->status, kind, key, body);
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
        g_autofree char *patch = patch_replacing(before, after);
        write_patch(saving, SHELF_KIND_NAMES[kind], key->data, patch);
        write_document(saving->store, saving->status, SHELF_KIND_NAMES[kind], key->data, after);
    }
}

/* Makes the move's row, or extends the head's. Returns whether it did the latter. */
static bool save_move(Store *store, Status *status, const Move *move)
{
    sql_run(store, "DELETE FROM move WHERE id > ?", ARGUMENTS(NUMBER(status->head)));
    sql_run(store, "DELETE FROM change WHERE move > ?", ARGUMENTS(NUMBER(status->head)));
    sql_run(store, "DELETE FROM log WHERE move > ?", ARGUMENTS(NUMBER(status->head)));
    g_autofree char *earlier =
        move->live ? sql_one_text(store, "SELECT faces FROM move WHERE id = ? AND live",
                                  ARGUMENTS(NUMBER(status->head)))
                   : NULL;
    g_autoptr(json_t) faces = earlier ? parse(store, earlier) : json_array();
    g_autoptr(json_t) rolled = numbers_to_json(move->faces);
    json_array_extend(faces, rolled);
    g_autofree char *text = json_compact(faces);
    if (earlier)
        sql_run(store, "UPDATE move SET faces = ? WHERE id = ?",
                ARGUMENTS(TEXT(text), NUMBER(status->head)));
    else
        sql_run(store, "INSERT INTO move VALUES (?, ?, ?, ?, ?, ?, ?)",
                ARGUMENTS(NUMBER(++status->head), NUMBER(status->revision + 1), TEXT(move->actor),
                          NUMBER(move->viewer), TEXT(move->command), NUMBER(move->live),
                          TEXT(text)));
    return earlier != NULL;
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
        write_document(store, status, kind, key, after);
    }
}
