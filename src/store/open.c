/* Opening a table file, and the transactions in which all work on it is done. */
#include "store/backup.h"
#include "store/documents.h"
#include "store/file.h"
#include "store/layout.h"
#include "store/migrate/upgrade.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

static GPtrArray *library_keys(LibrarySource *source, LibraryKind kind, GError **error)
{
    Store *store = (Store *)source;
    g_autoptr(GPtrArray) keys = texts_new();
    g_autoptr(Query) query = sql_query(store, "SELECT key FROM document WHERE kind = ?",
                                       ARGUMENTS(TEXT(LIBRARY_KIND_NAMES[kind])));
    while (sql_row(store, query))
        g_ptr_array_add(keys, g_strdup(sql_text(query, 0)));
    return store->failure ? fail_null(error, "%s", store->failure->message)
                          : g_steal_pointer(&keys);
}

static bool library_read(LibrarySource *source, LibraryKind kind, const char *key, char **text,
                         GError **error)
{
    Store *store = (Store *)source;
    *text = store_document(store, LIBRARY_KIND_NAMES[kind], key);
    return !store->failure || fail(error, "%s", store->failure->message);
}

static Whole library_bytes(LibrarySource *source)
{
    return sql_one_number(
        (Store *)source,
        "SELECT total(length(CAST(body AS BLOB))) FROM document WHERE kind <> 'loaded'");
}

LibrarySource *store_library(Store *store)
{
    return &store->library;
}

/* Links are followed as the system follows them, so that ".." means what it does to `ls`. */
static char *real_path(const char *path, StoreMode mode, GError **error)
{
    const int made = mode == STORE_EXISTING || access(path, F_OK) == 0
                         ? -1
                         : open(path, O_RDONLY | O_CREAT | O_CLOEXEC, 0600);
    const int refusal = errno;
    if (made >= 0)
        close(made);
    char *real = realpath(path, NULL);
    if (real)
        return real;
    if (errno == ENOENT && mode == STORE_EXISTING)
        return fail_null(error, "%s: There is no such table", path);
    return fail_null(error, "%s: %s", path, g_strerror(errno == ENOENT ? refusal : errno));
}

Store *store_open(const char *path, StoreMode mode, Whole patience, GError **error)
{
    g_autoptr(Store) store = g_new(Store, 1);
    *store = (Store){.library = {library_keys, library_read, library_bytes},
                     .path = real_path(path, mode, error),
                     .descriptor = -1,
                     .doorbell = -1,
                     .synced = mode != STORE_THROWAWAY,
                     .connection = connection_new(),
                     .set_aside = connection_new(),
                     .revisions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                     .patience = patience};
    if (!store->path)
        return NULL;
    file_connect(store, mode != STORE_EXISTING);
    layout_check(store);
    return store_end(store, NULL, error) ? g_steal_pointer(&store) : NULL;
}

void store_close(Store *store)
{
    if (!store)
        return;
    file_disconnect(store);
    upgrade_forget(store);
    g_hash_table_unref(store->connection.statements);
    g_hash_table_unref(store->set_aside.statements);
    g_free(store->notice);
    g_hash_table_unref(store->revisions);
    if (store->doorbell >= 0)
        close(store->doorbell);
    g_clear_error(&store->failure);
    g_free(store->path);
    g_free(store);
}

const char *store_path(const Store *store)
{
    return store->path;
}

char *store_take_notice(Store *store)
{
    return g_steal_pointer(&store->notice);
}

void store_set_patience(Store *store, Whole microseconds)
{
    store->patience = microseconds;
}

bool store_begin(Store *store, bool writing, Status *status)
{
    file_follow(store, writing);
    sql_run(store, writing ? "BEGIN IMMEDIATE" : "BEGIN", NULL);
    layout_check(store);
    upgrade_begin(store, writing);
    g_autoptr(Query) query = sql_query(
        store, "SELECT revision, head, last_id, running, speed, deadline, remaining FROM status",
        NULL);
    if (!sql_row(store, query)) {
        sql_fail(store, SQLITE_CORRUPT);
        return false;
    }
    Whole columns[7];
    for (int i = 0; i < 7; i++)
        columns[i] = CLAMP(sqlite3_column_int64(query, i), 0, AMOUNT_LIMIT);
    *status = (Status){columns[0],
                       columns[1],
                       columns[2],
                       {columns[3] != 0, MAX(columns[4], POINT / 10), columns[5], columns[6]}};
    /* By the clock, so that a restored copy and its lost future never share a revision. */
    store->next_revision = MAX(status->revision + 1, g_get_real_time());
    return true;
}

static void commit(Store *store, const Status *status)
{
    const LiveClock *clock = &status->clock;
    sql_run(store,
            "UPDATE status SET revision = ?, head = ?, last_id = ?, running = ?, speed = ?, "
            "deadline = ?, remaining = ?",
            ARGUMENTS(NUMBER(store->next_revision), NUMBER(status->head), NUMBER(status->last_id),
                      NUMBER(clock->running), NUMBER(clock->speed), NUMBER(clock->deadline),
                      NUMBER(clock->remaining)));
    upgrade_keep_copy(store);
    sql_run(store, "COMMIT", NULL);
    if (store->failure)
        text_set(&store->notice, NULL);
}

bool store_end(Store *store, Status *status, GError **error)
{
    if (status)
        commit(store, status);
    upgrade_end(store);
    if (store->connection.database) {
        if (!sqlite3_get_autocommit(store->connection.database))
            sqlite3_exec(store->connection.database, "ROLLBACK", NULL, NULL, NULL);
        /* SQLite's cache can't tell a copy that was written over the file from the file. */
        sqlite3_db_release_memory(store->connection.database);
    }
    if (store->failure) {
        g_hash_table_remove_all(store->revisions);
        g_propagate_error(error, g_steal_pointer(&store->failure));
        return false;
    }
    if (status) {
        status->revision = store->next_revision;
        file_ring(store);
    }
    return true;
}

/* A damaged table must not push out the sound copies. */
static void check_soundness(Store *store)
{
    g_autofree char *verdict = sql_one_text(store, "PRAGMA quick_check(1)", NULL);
    if (g_strcmp0(verdict, "ok") != 0)
        sql_fail(store, SQLITE_CORRUPT);
    else if (store->write_ahead && !store->snapshot)
        sql_fail(store, SQLITE_READONLY);
}

char *store_back_up(Store *store, const char *to)
{
    check_soundness(store);
    return store->failure ? NULL
                          : backup_write(store->path, store->descriptor, to, &store->failure);
}

void store_keep_recent(Store *store)
{
    check_soundness(store);
    if (!store->failure && store->synced)
        g_free(backup_keep_recent(store->path, store->descriptor, &store->failure));
}
