/* The log: what each move told, in the GM's words and the players'. */
#include "store/sql.h"

void store_add_log(Store *store, Whole move, const GPtrArray *log)
{
    EACH (const LogLine, line, log) {
        /* Most lines read the same for everyone, and an empty public text says so. */
        const char *public_text =
            g_strcmp0(line->text, line->public_text) == 0 ? "" : line->public_text;
        sql_run(store, "INSERT INTO log VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                ARGUMENTS(NUMBER(move), NUMBER(line->ticks), NUMBER(line->fight),
                          NUMBER(line->round), NUMBER(line->tone), NUMBER(line->owner),
                          TEXT(line->text), TEXT(public_text), TEXT(line->card)));
    }
}

GPtrArray *store_log(Store *store, Viewer viewer, Range moves, Whole most)
{
    GPtrArray *log = log_new();
    g_autoptr(Query) query =
        sql_query(store,
                  "SELECT ticks, fight, round, tone, ?1 = 0 OR owner = ?1 OR public_text = '', "
                  "text, public_text, card FROM log"
                  " WHERE move BETWEEN ?2 AND ?3 AND (?1 = 0 OR owner = ?1 OR public_text NOT NULL)"
                  " ORDER BY move DESC, id DESC LIMIT ?4",
                  ARGUMENTS(NUMBER(viewer), NUMBER(moves.least), NUMBER(moves.most), NUMBER(most)));
    while (sql_row(store, query)) {
        const bool in_full = sqlite3_column_int(query, 4);
        const char *text = sql_text(query, in_full ? 5 : 6);
        LogLine *line = log_add(log, text ? text : "");
        line->ticks = CLAMP(sqlite3_column_int64(query, 0), 0, AMOUNT_LIMIT / 100);
        line->fight = sqlite3_column_int64(query, 1);
        line->round = sqlite3_column_int64(query, 2);
        line->tone = (Tone)CLAMP(sqlite3_column_int(query, 3), TONE_PLAIN, TONE_NOTE);
        line->card = in_full ? g_strdup(sql_text(query, 7)) : NULL;
    }
    for (guint i = 0; i < log->len / 2; i++) {
        LogLine *late = log->pdata[i];
        log->pdata[i] = log->pdata[log->len - 1 - i];
        log->pdata[log->len - 1 - i] = late;
    }
    return log;
}
