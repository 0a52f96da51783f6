/* Opening a table file, making a new one, and refusing anything else untouched. */
#include "base/platform.h"
#include "store/sql.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { APPLICATION_ID = 0x5469636b /* "Tick" */ };

static const char LAYOUT[] =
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

/* SQLite's own handler backs off for longer and longer, which starves a writer among many. */
static int wait_for_lock(void *waiting, int tries)
{
    Store *store = waiting;
    const Whole now = g_get_monotonic_time();
    if (tries == 0)
        store->waiting_since = now;
    g_usleep(300 + (gulong)(now % 1700));
    return now - store->waiting_since < store->patience;
}

void store_set_patience(Store *store, Whole microseconds)
{
    store->patience = microseconds;
}

static void execute(Store *store, const char *sql)
{
    const int code =
        store->failure ? SQLITE_OK : sqlite3_exec(store->database, sql, NULL, NULL, NULL);
    if (code != SQLITE_OK)
        sql_fail(store, code);
}

static Whole read_number(Store *store, const char *sql)
{
    g_autoptr(Query) query = sql_query(store, sql, NULL);
    return sql_row(store, query) ? sqlite3_column_int64(query, 0) : 0;
}

static bool is_empty(const Store *store)
{
    struct stat file;
    return fstat(store->descriptor, &file) == 0 && file.st_size == 0;
}

static void lay_out(Store *store)
{
    execute(store, "BEGIN IMMEDIATE");
    /* Another process may have got there first. */
    if (is_empty(store)) {
        g_autofree char *marks = g_strdup_printf(
            "PRAGMA application_id = %d; PRAGMA user_version = %d", APPLICATION_ID, STORE_FORMAT);
        execute(store, marks);
        execute(store, LAYOUT);
    }
    execute(store, "COMMIT");
}

/* This one switch doesn't wait for locks by itself. */
static void use_write_ahead_log(Store *store)
{
    for (int tries = 0; !store->failure && !sqlite3_db_readonly(store->database, "main"); tries++) {
        const int code =
            sqlite3_exec(store->database, "PRAGMA journal_mode = WAL", NULL, NULL, NULL);
        if (code == SQLITE_OK)
            return;
        if (code != SQLITE_BUSY || !wait_for_lock(store, tries))
            sql_fail(store, code);
    }
}

static void check_format(Store *store, StoreMode mode)
{
    /* The first read also rolls back a creation that was cut short, which leaves the file empty. */
    Whole id = read_number(store, "PRAGMA application_id");
    execute(store,
            mode == STORE_THROWAWAY ? "PRAGMA synchronous = OFF" : "PRAGMA synchronous = FULL");
    if (id == 0 && mode != STORE_EXISTING &&
        (is_empty(store) || read_number(store, "PRAGMA application_id") == APPLICATION_ID))
        lay_out(store);
    id = id ? id : read_number(store, "PRAGMA application_id");
    const Whole format = read_number(store, "PRAGMA user_version");
    g_autofree char *name = g_filename_display_basename(store->path);
    if (id != APPLICATION_ID || format < 1)
        sql_fail(store, SQLITE_NOTADB);
    else if (format > STORE_FORMAT)
        g_set_error(&store->failure, FAULT, FAULT_STORAGE,
                    "%s was saved by a newer Tabletick (format %lld; this one reads up to %d), and "
                    "was left untouched",
                    name, format, STORE_FORMAT);
}

/* Reading a table normally makes two files beside it. Where it can't be written, and has no such
 * files, it is opened as a snapshot. */
static int connect_to(Store *store)
{
    g_autofree char *folder = g_path_get_dirname(store->path);
    g_autofree char *journal = g_strconcat(store->path, "-wal", NULL);
    const bool snapshot =
        (access(store->path, W_OK) != 0 || access(folder, W_OK) != 0) && access(journal, F_OK) != 0;
    g_autofree char *escaped = g_uri_escape_string(store->path, "/", FALSE);
    g_autofree char *uri = g_strdup_printf("file:%s%s", escaped, snapshot ? "?immutable=1" : "");
    return sqlite3_open_v2(uri, &store->database,
                           SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX |
                               (snapshot ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE),
                           NULL);
}

static GPtrArray *shelf_keys(ShelfSource *source, ShelfKind kind, GError **error)
{
    Store *store = (Store *)source;
    g_autoptr(GPtrArray) keys = texts_new();
    g_autoptr(Query) query = sql_query(store, "SELECT key FROM document WHERE kind = ?",
                                       ARGUMENTS(TEXT(SHELF_KIND_NAMES[kind])));
    while (sql_row(store, query))
        g_ptr_array_add(keys, g_strdup(sql_text(query, 0)));
    return store->failure ? fail_null(error, "%s", store->failure->message)
                          : g_steal_pointer(&keys);
}

static bool shelf_read(ShelfSource *source, ShelfKind kind, const char *key, char **text,
                       GError **error)
{
    Store *store = (Store *)source;
    *text = store_document(store, SHELF_KIND_NAMES[kind], key);
    return !store->failure || fail(error, "%s", store->failure->message);
}

ShelfSource *store_shelf(Store *store)
{
    return &store->shelf;
}

static void query_free(Query *query)
{
    sqlite3_finalize(query);
}

Store *store_open(const char *path, StoreMode mode, GError **error)
{
    g_autoptr(Store) store = g_new(Store, 1);
    *store = (Store){
        .shelf = {shelf_keys, shelf_read},
        .path = g_canonicalize_filename(path, NULL),
        .descriptor = open(
            path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | (mode == STORE_EXISTING ? 0 : O_CREAT), 0666),
        .doorbell = -1,
        .statements = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)query_free),
        .patience = 5LL * G_USEC_PER_SEC};
    const int problem = errno;
    struct stat file;
    if (store->descriptor < 0)
        return fail_null(error, "%s: %s", path,
                         problem == ENOENT && mode == STORE_EXISTING ? "There is no such table"
                                                                     : g_strerror(problem));
    if (fstat(store->descriptor, &file) != 0 || !S_ISREG(file.st_mode))
        return fail_null(error, "%s is not a Tabletick table", path);
    const int code = connect_to(store);
    if (code != SQLITE_OK)
        sql_fail(store, code);
    sqlite3_busy_handler(store->database, wait_for_lock, store);
    sqlite3_db_config(store->database, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    check_format(store, mode);
    use_write_ahead_log(store);
    /* 1 MB of cache holds a tick of 200 characters, which would otherwise spill before it ends. */
    execute(store, "PRAGMA cache_size = -1024; PRAGMA journal_size_limit = 4194304");
    if (!store->failure)
        return g_steal_pointer(&store);
    /* Closing would fold a stranger's write-ahead log into its file. */
    g_autofree char *journal = g_strconcat(store->path, "-wal", NULL);
    sqlite3_db_config(store->database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE,
                      stat(journal, &file) == 0 && file.st_size > 0, NULL);
    g_propagate_error(error, g_steal_pointer(&store->failure));
    return NULL;
}

void store_close(Store *store)
{
    if (!store)
        return;
    g_hash_table_unref(store->statements);
    sqlite3_close(store->database);
    if (store->doorbell >= 0)
        close(store->doorbell);
    if (store->descriptor >= 0)
        close(store->descriptor);
    g_clear_error(&store->failure);
    g_free(store->path);
    g_free(store);
}
