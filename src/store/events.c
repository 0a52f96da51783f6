#include "store/events.h"

#include "base/document.h"
#include "base/limits.h"
#include "view/log/sentences.h"
#include "view/log/wording.h"

/* A row's events stand unless a correction has played their move again. `?2` is the head. */
#define STANDS                                                                                     \
    "(event.aside OR NOT EXISTS (SELECT 1 FROM move AS later INDEXED BY correction"                \
    " WHERE corrects BETWEEN event.move - ?3 AND event.move AND later.id > event.move"             \
    " AND later.id <= ?2 AND later.stamp > (SELECT stamp FROM move WHERE id = event.move)))"

static bool starts_a_row(const Event *event, const Event *first, guint held)
{
    enum { BATCH = 200 }; /* a screen reads whole rows, and wants only the last few events */
    return !event_is_part(event) &&
           (event->ticks != first->ticks || event->round != first->round ||
            event->made != first->made || event->kind == EVENT_SESSION || held >= BATCH);
}

static void add_rows(Store *store, Whole move, const GPtrArray *events, Whole now, bool aside)
{
    g_autoptr(GString) text = g_string_new("");
    for (guint start = 0, next = 0; start < events->len; start = next) {
        const Event *first = events->pdata[start];
        g_string_truncate(text, 0);
        do {
            const Event *event = events->pdata[next];
            g_string_append(text, next == start ? "[{\"kind\":" : ",{\"kind\":");
            document_write_string(text, sentence_of(event->kind)->name);
            document_write_own_fields(text, &event->record);
            g_string_append_c(text, '}');
        } while (++next < events->len && !starts_a_row(events->pdata[next], first, next - start));
        g_string_append_c(text, ']');
        sql_run(store, "INSERT INTO event VALUES (NULL, ?, ?, ?, ?, ?, ?, nullif(?, 0), ?)",
                ARGUMENTS(NUMBER(move), NUMBER(first->ticks), NUMBER(first->fight),
                          NUMBER(first->round), TEXT(text->str), NUMBER(aside),
                          NUMBER(first->kind == EVENT_SESSION ? first->amount : 0),
                          NUMBER(first->made ? first->made : now)));
    }
}

void store_add_events(Store *store, Whole move, const GPtrArray *events, Whole now)
{
    add_rows(store, move, events, now, false);
}

void store_add_aside(Store *store, Whole head, const GPtrArray *events)
{
    add_rows(store, head, events, g_get_real_time(), true);
}

static void stamp(Event *event, Query *row)
{
    event->ticks = CLAMP(sqlite3_column_int64(row, 0), 0, AMOUNT_LIMIT / 100);
    event->fight = sqlite3_column_int64(row, 1);
    event->round = sqlite3_column_int64(row, 2);
    event->made = sqlite3_column_int64(row, 4);
}

static Event *read_event(Store *store, json_t *document)
{
    g_autoptr(GError) error = NULL;
    const char *name = json_string_value(json_object_get(document, "kind"));
    const EventKind kind = event_kind_named(name);
    if (kind == EVENT_KINDS)
        g_set_error_literal(&error, FAULT, name ? FAULT_NEWER : FAULT_STORAGE, "An unknown event");
    json_object_del(document, "kind");
    Event *event =
        error ? NULL : (Event *)record_from_document(event_schema(kind), document, &error);
    if (event)
        event->kind = kind;
    else
        sql_fail_to_read(store, error);
    return event;
}

/* Adds the newest first. */
static void read_events(Store *store, Viewer viewer, Whole head, Range moves, Whole most,
                        GPtrArray *events)
{
    g_autoptr(Query) query = sql_query(
        store,
        "SELECT ticks, fight, round, events, made FROM event WHERE move BETWEEN ?1 AND ?4 "
        "AND " STANDS " ORDER BY move DESC, id DESC",
        ARGUMENTS(NUMBER(moves.least), NUMBER(head), NUMBER(LIMIT_REACH), NUMBER(moves.most)));
    while (most > 0 && sql_row(store, query)) {
        g_autoptr(json_t) batch = sql_parse(store, sql_text(query, 3));
        for (size_t i = json_array_size(batch); most > 0 && i-- > 0;) {
            Event *event = read_event(store, json_array_get(batch, i));
            if (!event)
                return;
            stamp(event, query);
            g_ptr_array_add(events, event);
            most -= telling_hearing((Telling){events, events->len - 1, viewer}) != HEARS_NOTHING;
        }
    }
}

Range store_session_moves(Store *store, Whole head, Whole session)
{
    Range moves = {0, head};
    g_autoptr(Query) query =
        sql_query(store,
                  "SELECT session, move FROM event INDEXED BY session_start WHERE session > ?1 AND "
                  "move <= ?2 AND " STANDS " ORDER BY session",
                  ARGUMENTS(NUMBER(1), NUMBER(head), NUMBER(LIMIT_REACH)));
    while (sql_row(store, query)) {
        if (sqlite3_column_int64(query, 0) > session)
            return (Range){moves.least, sqlite3_column_int64(query, 1)};
        moves.least = sqlite3_column_int64(query, 1);
    }
    return moves;
}

GPtrArray *store_events(Store *store, Viewer viewer, Whole head, Range moves, Whole most)
{
    GPtrArray *events = list_new();
    read_events(store, viewer, head, moves, most, events);
    for (guint i = 0; i < events->len / 2; i++) {
        Event *late = events->pdata[i];
        events->pdata[i] = events->pdata[events->len - 1 - i];
        events->pdata[events->len - 1 - i] = late;
    }
    return events;
}
