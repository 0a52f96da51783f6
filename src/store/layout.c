#include "store/layout.h"

#include "base/document.h"

#include <sys/stat.h>

/* docs/architecture.md says what each of these is for. */
static const char TABLES[] =
    "CREATE TABLE status (revision INTEGER, head INTEGER, last_id INTEGER, running INTEGER,"
    " speed INTEGER, deadline INTEGER, remaining INTEGER,"
    " host_address TEXT, host_port INTEGER, host_fingerprint TEXT, host_site TEXT);"
    "INSERT INTO status VALUES (0, 0, 0, 0, 1000000000, 0, 10000000, NULL, NULL, NULL, NULL);"
    "CREATE TABLE document (kind TEXT NOT NULL, key TEXT NOT NULL, revision INTEGER, body TEXT,"
    " PRIMARY KEY (kind, key));"
    "CREATE TABLE move (id INTEGER PRIMARY KEY, stamp INTEGER, actor TEXT, viewer INTEGER,"
    " command TEXT, live INTEGER, rolled INTEGER, corrects INTEGER, target INTEGER,"
    " replayable INTEGER);"
    "CREATE INDEX correction ON move (corrects) WHERE corrects NOT NULL;"
    "CREATE TABLE change (move INTEGER, kind TEXT, key TEXT, patch TEXT,"
    " PRIMARY KEY (move, kind, key)) WITHOUT ROWID;"
    "CREATE TABLE replay (id INTEGER PRIMARY KEY, move INTEGER, origin INTEGER, viewer INTEGER,"
    " running INTEGER, command TEXT, acts TEXT, joiners TEXT, sides TEXT, faces TEXT,"
    " made INTEGER);"
    "CREATE INDEX replay_by_move ON replay (move);"
    "CREATE TABLE event (id INTEGER PRIMARY KEY, move INTEGER, ticks INTEGER, fight INTEGER,"
    " round INTEGER, events TEXT, aside INTEGER, session INTEGER, made INTEGER);"
    "CREATE INDEX event_by_move ON event (move);"
    "CREATE INDEX session_start ON event (session) WHERE session NOT NULL;"
    "CREATE TABLE invite (character INTEGER PRIMARY KEY, user TEXT, code TEXT, token TEXT);"
    "CREATE TABLE ticket (viewer INTEGER, name TEXT);";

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
        g_autofree char *mark = g_strdup_printf(
            "PRAGMA application_id = %d; PRAGMA user_version = %d", APPLICATION_ID, STORE_FORMAT);
        g_autoptr(Record) world = record_new(&WORLD_SCHEMA, NULL);
        g_autofree char *settings = record_to_text(world);
        sql_execute(store, mark);
        sql_execute(store, TABLES);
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
