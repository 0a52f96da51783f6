#include "store/file.h"

#include "base/platform/platform.h"
#include "store/backup.h"
#include "store/journal.h"
#include "store/layout.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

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

static void open_database(Store *store, bool as_snapshot)
{
    g_autofree char *escaped = g_uri_escape_string(store->path, "/", FALSE);
    g_autofree char *uri = g_strconcat("file:", escaped, as_snapshot ? "?immutable=1" : "", NULL);
    struct stat file;
    connection_close(&store->connection);
    store->write_ahead = journal_is_write_ahead(store->descriptor);
    store->snapshot = as_snapshot && fstat(store->descriptor, &file) == 0 ? file.st_ctime : 0;
    const int code =
        sqlite3_open_v2(uri, &store->connection.database,
                        SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX | SQLITE_OPEN_READWRITE, NULL);
    if (code != SQLITE_OK)
        sql_fail(store, code);
    sqlite3_busy_handler(store->connection.database, wait_for_lock, store);
    sqlite3_db_config(store->connection.database, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    /* Closing would fold a stranger's write-ahead log into its file. */
    sqlite3_db_config(store->connection.database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE,
                      journal_has_unmerged_moves(store->path), NULL);
    /* Spilling would write to the file before a commit, and lock readers out meanwhile. */
    sql_execute(store, "PRAGMA cache_spill = OFF");
    /* On macOS a plain sync stops at the drive's cache. Elsewhere this does nothing. */
    sql_execute(store, "PRAGMA fullfsync = ON");
    sql_execute(store, store->synced ? "PRAGMA synchronous = EXTRA" : "PRAGMA synchronous = OFF");
    store->configured = !store->failure;
}

/* The switch doesn't wait for locks by itself, and every open connection holds one. */
static void leave_write_ahead_mode(Store *store)
{
    const Whole deadline = g_get_monotonic_time() + store->patience;
    int code = SQLITE_BUSY;
    while (code == SQLITE_BUSY && g_get_monotonic_time() < deadline) {
        connection_close(&store->connection);
        g_usleep(g_random_int_range(0, 5000));
        open_database(store, false);
        layout_check(store);
        if (store->failure)
            return;
        sqlite3_db_config(store->connection.database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
        code = sqlite3_exec(store->connection.database, "PRAGMA journal_mode = DELETE", NULL, NULL,
                            NULL);
    }
    store->write_ahead = code != SQLITE_OK;
    if (code != SQLITE_OK)
        sql_fail(store, code);
}

/* Reading in write-ahead mode makes two files beside the table, which a full or read-only disk
 * can't hold. So until its next move, such a table is read as a snapshot. */
static void open_to_read(Store *store)
{
    const bool write_ahead = journal_is_write_ahead(store->descriptor);
    const bool unmerged = write_ahead && journal_has_unmerged_moves(store->path);
    if (unmerged && access(store->path, W_OK) == 0)
        leave_write_ahead_mode(store);
    else
        open_database(store, write_ahead && !unmerged);
}

void file_disconnect(Store *store)
{
    connection_close(&store->connection);
    if (store->descriptor < 0)
        return;
    if (store->present)
        platform_hold_flag(store->descriptor, store->presence, false);
    close(store->descriptor);
    store->descriptor = -1;
}

void file_connect(Store *store, bool creating)
{
    file_disconnect(store);
    store->descriptor = open(store->path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    struct stat file;
    if (store->descriptor < 0) {
        sql_fail_with(store, "can't be opened: %s", g_strerror(errno));
        return;
    }
    if (fstat(store->descriptor, &file) != 0 || !S_ISREG(file.st_mode)) {
        sql_fail(store, SQLITE_NOTADB);
        return;
    }
    if (store->present)
        platform_hold_flag(store->descriptor, store->presence, true);
    if (store->doorbell >= 0)
        platform_watch_also(store->doorbell, store->path);
    journal_discard_if_foreign(store->path, store->descriptor);
    open_to_read(store);
    if (creating)
        layout_create(store);
}

/* The open descriptor is all that is left of a deleted table, so it is saved while that lasts. */
static void refuse_missing(Store *store, const struct stat *held)
{
    if (held->st_nlink > 0) {
        sql_fail_with(store, "has been moved or renamed; nothing was changed. Put it back, or "
                             "open it under its new name");
        return;
    }
    g_autofree char *copy = backup_keep_recent(store->path, store->descriptor, NULL);
    sql_fail_with(store, "has been deleted; nothing was changed%s%s",
                  copy ? ". All of it is saved as " : "", copy ? copy : "");
}

/* Connecting rings every doorbell, so it is done only for a reason. */
static bool connection_is_outdated(const Store *store, const struct stat *file)
{
    if (store->write_ahead != journal_is_write_ahead(store->descriptor))
        return true;
    return store->snapshot &&
           (store->snapshot != file->st_ctime || journal_has_unmerged_moves(store->path));
}

void file_follow(Store *store, bool writing)
{
    struct stat named;
    struct stat held = {.st_nlink = 1};
    const bool is_open = fstat(store->descriptor, &held) == 0;
    if (stat(store->path, &named) != 0)
        refuse_missing(store, &held);
    else if (!is_open || named.st_ino != held.st_ino || named.st_dev != held.st_dev ||
             connection_is_outdated(store, &named) || (writing && !store->configured))
        file_connect(store, false);
    else
        journal_discard_if_foreign(store->path, store->descriptor);
    if (!writing || !store->write_ahead || store->failure)
        return;
    if (access(store->path, W_OK) != 0) {
        sql_fail(store, SQLITE_READONLY);
        return;
    }
    leave_write_ahead_mode(store);
    if (store->write_ahead)
        open_database(store, !journal_has_unmerged_moves(store->path));
}

/* The table file is its own doorbell: touching it wakes every watcher, and leaves no other file. */
void file_ring(Store *store)
{
    futimens(store->descriptor, NULL);
}
