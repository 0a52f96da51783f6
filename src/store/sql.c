#include "store/sql.h"
#include "store/backup.h"

#include <errno.h>

static const char *explanation(const Store *store, int code)
{
    const int system =
        store->connection.database ? sqlite3_system_errno(store->connection.database) : 0;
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
        return "is damaged, and was left untouched";
    default:
        if (system == ENOSPC || system == EDQUOT || system == EFBIG)
            return explanation(store, SQLITE_FULL);
        return "can't be read or written; nothing was changed. The disk may be full or failing";
    }
}

void sql_fail_with(Store *store, const char *format, ...)
{
    if (store->failure)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *problem = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *name = g_filename_display_basename(store->path);
    g_set_error(&store->failure, FAULT, FAULT_STORAGE, "%s %s", name, problem);
}

void sql_fail(Store *store, int code)
{
    const int kind = code & 0xff;
    const bool first = !store->failure;
    const bool damaged =
        kind == SQLITE_CORRUPT || kind == SQLITE_CONSTRAINT || kind == SQLITE_ERROR;
    g_autofree char *copy = damaged || kind == SQLITE_NOTADB ? backup_newest(store->path) : NULL;
    if (copy)
        sql_fail_with(store, "%s. Its newest copy is %s", explanation(store, code), copy);
    else
        sql_fail_with(store, "%s%s", explanation(store, code),
                      damaged ? "; go back to a copy" : "");
    if (first && (kind == SQLITE_BUSY || kind == SQLITE_LOCKED))
        store->failure->code = FAULT_LOCKED;
}

void sql_execute(Store *store, const char *sql)
{
    const int code = store->failure
                         ? SQLITE_OK
                         : sqlite3_exec(store->connection.database, sql, NULL, NULL, NULL);
    if (code != SQLITE_OK)
        sql_fail(store, code);
}

Query *sql_query(Store *store, const char *sql, const Argument *arguments)
{
    if (!store->connection.database)
        sql_fail(store, SQLITE_CANTOPEN);
    if (store->failure)
        return NULL;
    Query *query = g_hash_table_lookup(store->connection.statements, sql);
    if (!query) {
        const int code = sqlite3_prepare_v2(store->connection.database, sql, -1, &query, NULL);
        if (code != SQLITE_OK) {
            sql_fail(store, code);
            return NULL;
        }
        g_hash_table_insert(store->connection.statements, GSIZE_TO_POINTER(sql), query);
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

Whole sql_one_number(Store *store, const char *sql)
{
    g_autoptr(Query) query = sql_query(store, sql, NULL);
    return sql_row(store, query) ? sqlite3_column_int64(query, 0) : 0;
}

json_t *sql_parse(Store *store, const char *text)
{
    json_t *json = text ? json_loads(text, 0, NULL) : NULL;
    if (text && !json)
        sql_fail(store, SQLITE_CORRUPT);
    return json;
}

void sql_fail_to_read(Store *store, const GError *error)
{
    if (error && error->code == FAULT_NEWER)
        sql_fail_with(store, "was made by a newer Tabletick, and was left untouched");
    else
        sql_fail(store, SQLITE_CORRUPT);
}

static void query_free(Query *query)
{
    sqlite3_finalize(query);
}

Connection connection_new(void)
{
    return (Connection){NULL, g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)query_free)};
}

void connection_close(Connection *connection)
{
    g_hash_table_remove_all(connection->statements);
    g_clear_pointer(&connection->database, sqlite3_close);
}
