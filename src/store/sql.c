#include "store/sql.h"

#include <errno.h>

static const char *explanation(const Store *store, int code)
{
    const int system = store->database ? sqlite3_system_errno(store->database) : 0;
    switch (code & 0xff) {
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        return "is locked by another program; nothing was changed, so try again";
    case SQLITE_READONLY:
        return "is read-only; nothing was changed. Make it and its folder writable, or play on a "
               "copy";
    case SQLITE_FULL:
        return "can't be saved, as the disk is full; nothing was changed. Free some space, and try "
               "again";
    case SQLITE_NOTADB:
        return "is not a Tabletick table, and was left untouched";
    case SQLITE_CORRUPT:
    case SQLITE_CONSTRAINT:
    case SQLITE_ERROR:
        return "is damaged, and was left untouched; go back to a copy";
    default:
        if (system == ENOSPC || system == EDQUOT || system == EFBIG)
            return explanation(store, SQLITE_FULL);
        return "can't be read or written; nothing was changed. The disk may be full or failing";
    }
}

void sql_fail(Store *store, int code)
{
    g_autofree char *name = g_filename_display_basename(store->path);
    if (!store->failure)
        g_set_error(&store->failure, FAULT, FAULT_STORAGE, "%s %s", name, explanation(store, code));
}

Query *sql_query(Store *store, const char *sql, const Argument *arguments)
{
    if (store->failure)
        return NULL;
    Query *query = g_hash_table_lookup(store->statements, sql);
    if (!query) {
        const int code = sqlite3_prepare_v2(store->database, sql, -1, &query, NULL);
        if (code != SQLITE_OK) {
            sql_fail(store, code);
            return NULL;
        }
        g_hash_table_insert(store->statements, GSIZE_TO_POINTER(sql), query);
    }
    for (int i = 0; arguments && arguments[i].kind != ARGUMENT_END; i++) {
        if (arguments[i].kind == ARGUMENT_NUMBER)
            sqlite3_bind_int64(query, i + 1, arguments[i].number);
        else
            sqlite3_bind_text(query, i + 1, arguments[i].text, -1, SQLITE_STATIC);
    }
    return query;
}

bool sql_row(Store *store, Query *query)
{
    const int code = query && !store->failure ? sqlite3_step(query) : SQLITE_DONE;
    if (code != SQLITE_ROW && code != SQLITE_DONE)
        sql_fail(store, code);
    return code == SQLITE_ROW;
}

void sql_run(Store *store, const char *sql, const Argument *arguments)
{
    g_autoptr(Query) query = sql_query(store, sql, arguments);
    sql_row(store, query);
}

const char *sql_text(Query *query, int column)
{
    const char *text = (const char *)sqlite3_column_text(query, column);
    return text && !g_utf8_validate(text, -1, NULL) ? "(damaged text)" : text;
}

char *sql_one_text(Store *store, const char *sql, const Argument *arguments)
{
    g_autoptr(Query) query = sql_query(store, sql, arguments);
    return sql_row(store, query) ? g_strdup(sql_text(query, 0)) : NULL;
}

void store_begin(Store *store, bool writing, Status *status)
{
    sql_run(store, writing ? "BEGIN IMMEDIATE" : "BEGIN", NULL);
    g_autoptr(Query) query = sql_query(
        store, "SELECT revision, head, last_id, running, speed, deadline, remaining FROM status",
        NULL);
    if (!sql_row(store, query)) {
        *status = (Status){.clock.speed = POINT};
        sql_fail(store, SQLITE_CORRUPT);
        return;
    }
    Whole columns[7];
    for (int i = 0; i < 7; i++)
        columns[i] = CLAMP(sqlite3_column_int64(query, i), 0, AMOUNT_LIMIT);
    *status = (Status){columns[0],
                       columns[1],
                       columns[2],
                       {columns[3] != 0, MAX(columns[4], POINT / 10), columns[5], columns[6]}};
}

bool store_end(Store *store, const Status *status, GError **error)
{
    if (status) {
        const LiveClock *clock = &status->clock;
        sql_run(store,
                "UPDATE status SET revision = ? + 1, head = ?, last_id = ?, running = ?, speed = "
                "?, deadline = ?, remaining = ?",
                ARGUMENTS(NUMBER(status->revision), NUMBER(status->head), NUMBER(status->last_id),
                          NUMBER(clock->running), NUMBER(clock->speed), NUMBER(clock->deadline),
                          NUMBER(clock->remaining)));
        sql_run(store, "COMMIT", NULL);
    }
    if (!sqlite3_get_autocommit(store->database))
        sqlite3_exec(store->database, "ROLLBACK", NULL, NULL, NULL);
    if (store->failure) {
        g_propagate_error(error, g_steal_pointer(&store->failure));
        return false;
    }
    if (status)
        store_ring(store);
    return true;
}
