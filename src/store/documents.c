#include "store/documents.h"

#include "base/document.h"

const char *const LIBRARY_KIND_NAMES[] = {"bestiary", "loaded"};

char *store_document(Store *store, const char *kind, const char *key)
{
    return sql_one_text(store, "SELECT body FROM document WHERE kind = ? AND key = ?",
                        ARGUMENTS(TEXT(kind), TEXT(key)));
}

void document_write(Store *store, const char *kind, const char *key, const char *body)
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

bool document_note_revision(Store *store, const char *kind, const char *key, Whole revision)
{
    char *name = g_strconcat(kind, "/", key, NULL);
    const Whole *known = g_hash_table_lookup(store->revisions, name);
    const bool news = !known || *known != revision;
    g_hash_table_insert(store->revisions, name, g_memdup2(&revision, sizeof revision));
    return news;
}

static Record *read_record(Store *store, const Schema *schema, const char *body,
                           const Record *shared)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(json_t) document = body ? json_loads(body, 0, NULL) : NULL;
    Record *record = record_from_own_document(schema, document, shared, &error);
    if (!record)
        sql_fail_to_read(store, error);
    return record;
}

/* NULL if it is as it was last read. */
static Record *read_if_changed(Store *store, const char *key, const Schema *schema)
{
    g_autoptr(Query) query =
        sql_query(store, "SELECT revision, body FROM document WHERE kind = 'table' AND key = ?",
                  ARGUMENTS(TEXT(key)));
    const bool stored = sql_row(store, query);
    if (!document_note_revision(store, "table", key, stored ? sqlite3_column_int64(query, 0) : 0))
        return NULL;
    return read_record(store, schema, stored ? sql_text(query, 1) : "{}", NULL);
}

static int by_id(gconstpointer one, gconstpointer other)
{
    const Whole first = (*(Character *const *)one)->id;
    const Whole second = (*(Character *const *)other)->id;
    return (first > second) - (first < second);
}

/* Those that are written alike are one, as they were when their characters were added. */
static const Record *read_sheet(Store *store, const char *key, GHashTable *by_text)
{
    g_autofree char *body = store_document(store, "sheet", key);
    Record *sheet = body ? g_hash_table_lookup(by_text, body) : NULL;
    if (sheet)
        return sheet;
    sheet = read_record(store, &SHEET_SCHEMA, body, NULL);
    if (sheet)
        g_hash_table_insert(by_text, g_steal_pointer(&body), sheet);
    return sheet;
}

/* Fills `fresh` with the characters that changed, and `standing` with those that didn't. */
static void read_characters(Store *store, const Table *table, GPtrArray *fresh,
                            GHashTable *standing)
{
    g_autoptr(GHashTable) sheets =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)record_free);
    g_autoptr(Query) query =
        sql_query(store,
                  "SELECT own.key, own.revision, sheet.revision, own.body FROM document AS own "
                  "LEFT JOIN document AS sheet ON sheet.kind = 'sheet' AND sheet.key = own.key "
                  "WHERE own.kind = 'character'",
                  NULL);
    while (sql_row(store, query)) {
        const Whole id = sqlite3_column_int64(query, 0);
        const char *key = sql_text(query, 0);
        Character *who = find_character(table, id);
        const bool changed =
            document_note_revision(store, "character", key, sqlite3_column_int64(query, 1));
        const bool edited =
            document_note_revision(store, "sheet", key, sqlite3_column_int64(query, 2));
        if (who && !changed && !edited) {
            g_hash_table_add(standing, who);
            continue;
        }
        const Record *sheet = who && !edited ? &who->sheet->record : read_sheet(store, key, sheets);
        who = sheet ? (Character *)read_record(store, &CHARACTER_SCHEMA, sql_text(query, 3), sheet)
                    : NULL;
        if (who)
            g_ptr_array_add(fresh, who);
        if (who && (who->id != id || !who->name))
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
    const bool rules_changed = world != NULL;
    if (world)
        table_set_world(table, (World *)g_steal_pointer(&world));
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
        if (rules_changed || !g_hash_table_contains(standing, who))
            character_derive(who, table_rules(table));
    return true;
}
