#include "store/migrate/rewrite.h"

void rewrite_documents(Store *store, const char *kind, Rewriter *rewrite)
{
    g_autoptr(Query) row = sql_query(
        store, "SELECT body, kind, key, revision FROM document NOT INDEXED WHERE kind LIKE ?",
        ARGUMENTS(TEXT(kind)));
    while (sql_row(store, row)) {
        g_autoptr(json_t) document = sql_parse(store, sql_text(row, 0));
        if (!document)
            continue;
        document = rewrite(store, row, document);
        g_autofree char *body = json_compact(document);
        sql_run(store, "UPDATE document SET body = ? WHERE kind = ? AND key = ?",
                ARGUMENTS(TEXT(body), TEXT(sql_text(row, 1)), TEXT(sql_text(row, 2))));
    }
}

void rewrite_changes(Store *store, const char *kind, Rewriter *rewrite)
{
    // Sorting reads every row first, so one that is written to is not met again.
    g_autoptr(Query) row = sql_query(
        store,
        "SELECT ifnull(patch, ''), kind, key, move FROM change WHERE kind LIKE ? ORDER BY +move",
        ARGUMENTS(TEXT(kind)));
    while (sql_row(store, row)) {
        g_autoptr(json_t) patch = json_loads(sql_text(row, 0), 0, NULL);
        if (!patch)
            continue;
        g_autofree char *of_kind = g_strdup(sql_text(row, 1));
        g_autofree char *key = g_strdup(sql_text(row, 2));
        const Whole move = sqlite3_column_int64(row, 3);
        patch = rewrite(store, row, patch);
        g_autofree char *text = json_compact(patch);
        sql_run(store, "UPDATE change SET patch = ? WHERE move = ? AND kind = ? AND key = ?",
                ARGUMENTS(TEXT(text), NUMBER(move), TEXT(of_kind), TEXT(key)));
    }
}
