#include "store/migrate/upgrade.h"

#include "store/backup.h"
#include "store/layout.h"
#include "store/migrate/format_1.h"
#include "store/migrate/format_2.h"

#include <sys/stat.h>

static void migrate(Store *store)
{
    g_autofree char *mark = g_strdup_printf("PRAGMA user_version = %d", STORE_FORMAT);
    if (store->format == 1)
        format_1_migrate(store);
    format_2_migrate(store);
    sql_execute(store, mark);
}

static void swap_connections(Store *store)
{
    const Connection set_aside = store->connection;
    store->connection = store->set_aside;
    store->set_aside = set_aside;
    store->reading_copy = !store->reading_copy;
}

void upgrade_forget(Store *store)
{
    connection_close(&store->set_aside);
}

static void copy_into_memory(Store *store)
{
    sqlite3 **memory = &store->set_aside.database;
    upgrade_forget(store);
    int code = sqlite3_open_v2(
        "", memory, SQLITE_OPEN_MEMORY | SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL);
    sqlite3_db_config(*memory, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    sqlite3_backup *copying =
        code == SQLITE_OK ? sqlite3_backup_init(*memory, "main", store->connection.database, "main")
                          : NULL;
    code = copying ? sqlite3_backup_step(copying, -1) : SQLITE_NOMEM;
    sqlite3_backup_finish(copying);
    if (code != SQLITE_DONE)
        sql_fail(store, code);
}

void upgrade_begin(Store *store, bool writing)
{
    if (store->failure || store->format == STORE_FORMAT) {
        upgrade_forget(store);
        return;
    }
    if (writing) {
        migrate(store);
        return;
    }
    const Whole revision = sql_one_number(store, "SELECT revision FROM status");
    const bool outdated = !store->set_aside.database || revision != store->copied_revision;
    if (outdated)
        copy_into_memory(store);
    swap_connections(store);
    store->copied_revision = revision;
    if (outdated) {
        sql_execute(store, "BEGIN");
        migrate(store);
        sql_execute(store, "COMMIT");
    }
}

/* No page is written before the commit, so the file is still what the earlier release left. */
void upgrade_keep_copy(Store *store)
{
    if (store->failure || store->format == STORE_FORMAT)
        return;
    g_autofree char *to = NULL;
    for (int tries = 1; !to || g_file_test(to, G_FILE_TEST_EXISTS); tries++) {
        g_free(to);
        to = g_strdup_printf("%s.format-%lld%s%s", store->path, store->format, tries > 1 ? "-" : "",
                             tries > 1 ? digits_text(tries).text : "");
    }
    g_autofree char *copy = backup_write(store->path, store->descriptor, to, &store->failure);
    g_autofree char *shown = copy ? g_filename_display_name(copy) : NULL;
    if (!copy)
        return;
    fchmod(store->descriptor, S_IRUSR | S_IWUSR);
    g_free(store->notice);
    store->notice = g_strdup_printf("The table is now in format %d, which earlier releases can't "
                                    "open. A copy of it as it was is kept as %s",
                                    STORE_FORMAT, shown);
}

void upgrade_end(Store *store)
{
    if (store->reading_copy)
        swap_connections(store);
    if (store->failure)
        upgrade_forget(store);
}
