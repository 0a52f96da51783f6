#include "store/migrate/format_2_log.h"

/* Every kind of event had the same few keys, which these kinds used for things of their own. */
static const struct {
    const char *kind, *was, *is;
} RENAMED[] = {
    {"verdict", "word", "outcome"},    {"reached", "amount", "dealt"},
    {"power", "amount", "power"},      {"power", "total", "sync"},
    {"power", "rank", "count"},        {"power_dice", "amount", "count"},
    {"power_dice", "target", "sides"}, {"power_dice", "rank", "sync_at_most"},
    {"power_dice", "after", "bonus"},  {"power_dice", "total", "unarmored"},
    {"together", "before", "gross"},   {"together", "amount", "loss"},
    {"together", "after", "output"},   {"rank_cost", "rank", "cost"},
};

static bool is_kind(const json_t *event, const char *kind)
{
    return g_strcmp0(json_string_value(json_object_get(event, "kind")), kind) == 0;
}

static void migrate_event(json_t *event)
{
    for (size_t i = 0; i < G_N_ELEMENTS(RENAMED); i++) {
        if (!is_kind(event, RENAMED[i].kind))
            continue;
        json_object_set(event, RENAMED[i].is, json_object_get(event, RENAMED[i].was));
        json_object_del(event, RENAMED[i].was);
    }
    if (is_kind(event, "rank_cost"))
        json_object_set(event, "works_at", json_object_get(event, "cost"));
    if (is_kind(event, "reached") && json_object_del(event, "rank") == 0)
        json_object_set_new(event, "hit", json_true());
    if (json_object_del(event, "out_of_turn") == 0)
        json_object_set_new(event, "timing", json_string("out_of_turn"));
}

static void migrate_events(Store *store)
{
    g_autoptr(Query) row = sql_query(store, "SELECT ifnull(events, ''), id FROM event", NULL);
    while (sql_row(store, row)) {
        g_autoptr(json_t) events = json_loads(sql_text(row, 0), 0, NULL);
        Whole session = 0;
        for (size_t i = 0; i < json_array_size(events); i++) {
            json_t *event = json_array_get(events, i);
            migrate_event(event);
            if (is_kind(event, "session"))
                session = json_integer_value(json_object_get(event, "amount"));
        }
        g_autofree char *text = events ? json_compact(events) : NULL;
        if (text)
            sql_run(store, "UPDATE event SET events = ?, session = nullif(?, 0) WHERE id = ?",
                    ARGUMENTS(TEXT(text), NUMBER(session), NUMBER(sqlite3_column_int64(row, 1))));
    }
}

/* A line had the words for the GM and its owner, and those for the rest: NULL if they heard none,
 * and '' if they heard the same. */
static void migrate_lines(Store *store)
{
    g_autoptr(Query) row = sql_query(
        store, "SELECT id, tone, owner, text, public_text, card FROM log ORDER BY id", NULL);
    while (sql_row(store, row)) {
        const char *plainly = sql_text(row, 4);
        g_autoptr(json_t) events =
            json_pack("[{ss sI sI ss* ss* ss* sb sb}]", "kind", "old_line", "amount",
                      (json_int_t)sqlite3_column_int64(row, 1), "id",
                      (json_int_t)sqlite3_column_int64(row, 2), "text", sql_text(row, 3), "dice",
                      sql_text(row, 5), "thing", plainly && *plainly ? plainly : NULL, "closed",
                      plainly && *plainly, "aside", !plainly);
        g_autofree char *text = events ? json_compact(events) : NULL;
        sql_run(store,
                "INSERT INTO event (move, ticks, fight, round, events) SELECT move, ticks, fight, "
                "round, ? FROM log WHERE id = ?",
                ARGUMENTS(TEXT(text), NUMBER(sqlite3_column_int64(row, 0))));
    }
}

void format_2_migrate_log(Store *store)
{
    migrate_events(store);
    migrate_lines(store);
    /* When a move was made is not known, but each must be told from the next. */
    sql_execute(store, "DROP TABLE log; UPDATE event SET made = move");
}
