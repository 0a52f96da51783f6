#include "store/layout.h"
#include "base/document.h"
#include "store/migrate/format_1.h"

#include <sys/stat.h>

/* A new file is laid out as format 1 and then migrated, so that the two can't differ. */
static const char FORMAT_1[] =
    "CREATE TABLE status (revision INTEGER, head INTEGER, last_id INTEGER, running INTEGER,"
    " speed INTEGER, deadline INTEGER, remaining INTEGER,"
    " host_address TEXT, host_port INTEGER, host_fingerprint TEXT);"
    "INSERT INTO status VALUES (0, 0, 0, 0, 1000000000, 0, 10000000, NULL, NULL, NULL);"
    "CREATE TABLE document (kind TEXT NOT NULL, key TEXT NOT NULL, revision INTEGER, body TEXT,"
    " PRIMARY KEY (kind, key));"
    "CREATE TABLE move (id INTEGER PRIMARY KEY, stamp INTEGER, actor TEXT, viewer INTEGER,"
    " command TEXT, live INTEGER, faces TEXT);"
    "CREATE TABLE change (move INTEGER, kind TEXT, key TEXT, patch TEXT,"
    " PRIMARY KEY (move, kind, key)) WITHOUT ROWID;"
    "CREATE TABLE log (id INTEGER PRIMARY KEY, move INTEGER, ticks INTEGER, fight INTEGER,"
    " round INTEGER, tone INTEGER, owner INTEGER, text TEXT, public_text TEXT, card TEXT);"
    "CREATE INDEX log_by_move ON log (move);"
    "CREATE TABLE invite (character INTEGER PRIMARY KEY, user TEXT, code TEXT);";

/* The log table keeps format 1's lines, and gets no new ones. */
static const char FORMAT_2[] =
    "CREATE TABLE event (id INTEGER PRIMARY KEY, move INTEGER, ticks INTEGER, fight INTEGER,"
    " round INTEGER, events TEXT);"
    "CREATE INDEX event_by_move ON event (move);"
    "CREATE TABLE roll (id INTEGER PRIMARY KEY, move INTEGER, sides TEXT, faces TEXT);"
    "CREATE INDEX roll_by_move ON roll (move);"
    "ALTER TABLE move ADD COLUMN selected INTEGER;"
    "ALTER TABLE move ADD COLUMN rolled INTEGER;"
    "ALTER TABLE move ADD COLUMN running INTEGER;"
    "ALTER TABLE move ADD COLUMN corrects INTEGER;"
    "ALTER TABLE move ADD COLUMN target INTEGER;"
    "ALTER TABLE move ADD COLUMN story TEXT;"
    "CREATE INDEX correction ON move (corrects) WHERE corrects NOT NULL;"
    "UPDATE move SET rolled = faces <> '[]';"
    "ALTER TABLE status ADD COLUMN host_site TEXT;"
    "ALTER TABLE invite ADD COLUMN token TEXT;"
    "UPDATE invite SET token = hex(randomblob(16));"
    "CREATE TABLE ticket (viewer INTEGER, name TEXT);"
    "PRAGMA user_version = 2";

static void migrate_documents(Store *store)
{
    g_autoptr(Query) query = sql_query(store, "SELECT rowid, kind, key, body FROM document", NULL);
    while (sql_row(store, query)) {
        g_autofree char *body =
            format_1_document(sql_text(query, 1), sql_text(query, 2), sql_text(query, 3));
        if (!body)
            sql_fail(store, SQLITE_CORRUPT);
        sql_run(store, "UPDATE document SET body = ? WHERE rowid = ?",
                ARGUMENTS(TEXT(body), NUMBER(sqlite3_column_int64(query, 0))));
    }
}

static void migrate_patch(sqlite3_context *context, int count G_GNUC_UNUSED, sqlite3_value **values)
{
    char *patch = format_1_patch((const char *)sqlite3_value_text(values[0]),
                                 (const char *)sqlite3_value_text(values[1]),
                                 (const char *)sqlite3_value_text(values[2]));
    if (patch)
        sqlite3_result_text(context, patch, -1, g_free);
    else
        sqlite3_result_value(context,
                             values[2]); /* it will be found damaged if it is ever undone */
}

void layout_migrate(Store *store)
{
    if (store->format == STORE_FORMAT || store->failure)
        return;
    sql_execute(store, "INSERT OR IGNORE INTO document VALUES ('table', 'world', 0, '{}')");
    migrate_documents(store);
    sqlite3_create_function(store->database, "migrate_patch", 3, SQLITE_UTF8, NULL, migrate_patch,
                            NULL, NULL);
    sql_execute(store, "UPDATE change SET patch = migrate_patch(kind, key, patch)");
    sql_execute(store, FORMAT_2);
    store->format = STORE_FORMAT;
}

static bool is_empty(const Store *store)
{
    struct stat file;
    return fstat(store->descriptor, &file) == 0 && file.st_size == 0;
}

void layout_create(Store *store)
{
    /* The first read also rolls back a creation that was cut short, which leaves the file empty. */
    if (sql_one_number(store, "PRAGMA application_id") != 0 || !is_empty(store))
        return;
    sql_execute(store, "BEGIN IMMEDIATE");
    /* Another process may have got there first. */
    if (is_empty(store)) {
        g_autofree char *mark = g_strdup_printf("PRAGMA application_id = %d", APPLICATION_ID);
        g_autoptr(Record) world = record_new(&WORLD_SCHEMA, NULL);
        g_autofree char *settings = record_to_text(world);
        sql_execute(store, mark);
        sql_execute(store, FORMAT_1);
        sql_execute(store, FORMAT_2);
        sql_run(store, "INSERT INTO document VALUES ('table', 'world', 0, ?)",
                ARGUMENTS(TEXT(settings)));
    }
    sql_execute(store, "COMMIT");
}

void layout_check(Store *store)
{
    const Whole id = sql_one_number(store, "PRAGMA application_id");
    const Whole format = store->format = sql_one_number(store, "PRAGMA user_version");
    if (id != APPLICATION_ID || format < 1)
        sql_fail(store, SQLITE_NOTADB);
    else if (format > STORE_FORMAT)
        sql_fail_with(store,
                      "was saved by a newer Tabletick (format %lld; this one reads up to %d), and "
                      "was left untouched",
                      format, STORE_FORMAT);
}
