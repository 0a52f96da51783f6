#include "store/events.h"

#include "base/document.h"
#include "base/limits.h"
#include "view/log/sentences.h"
#include "view/log/wording.h"

static void add_row(Store *store, Whole move, const Event *first, json_t *batch)
{
    g_autofree char *text = json_compact(batch);
    sql_run(store, "INSERT INTO event VALUES (NULL, ?, ?, ?, ?, ?)",
            ARGUMENTS(NUMBER(move), NUMBER(first->ticks), NUMBER(first->fight),
                      NUMBER(first->round), TEXT(text)));
    json_array_clear(batch);
}

void store_add_events(Store *store, Whole move, const GPtrArray *events)
{
    enum { BATCH = 200 }; /* a screen reads whole rows, and wants only the last few events */
    g_autoptr(json_t) batch = json_array();
    const Event *first = NULL;
    EACH (const Event, event, events) {
        const bool parted = first && !event_is_part(event) &&
                            (event->ticks != first->ticks || event->round != first->round ||
                             json_array_size(batch) >= BATCH);
        if (parted)
            add_row(store, move, first, batch);
        first = parted || !first ? event : first;
        json_t *document = entry_to_document(&event->record);
        json_object_set_new_nocheck(document, "kind",
                                    json_string_nocheck(sentence_of(event->kind)->name));
        json_array_append_new(batch, document);
    }
    if (first)
        add_row(store, move, first, batch);
}

static void stamp(Event *event, Query *row)
{
    event->ticks = CLAMP(sqlite3_column_int64(row, 0), 0, AMOUNT_LIMIT / 100);
    event->fight = sqlite3_column_int64(row, 1);
    event->round = sqlite3_column_int64(row, 2);
}

static Event *read_event(Store *store, json_t *document)
{
    g_autoptr(GError) error = NULL;
    const char *name = json_string_value(json_object_get(document, "kind"));
    const EventKind kind = event_kind_named(name);
    if (kind == EVENT_KINDS)
        g_set_error_literal(&error, FAULT, name ? FAULT_NEWER : FAULT_STORAGE, "An unknown event");
    json_object_del(document, "kind");
    Event *event = error ? NULL : (Event *)record_from_document(&EVENT_SCHEMA, document, &error);
    if (event)
        event->kind = kind;
    else
        sql_fail_to_read(store, error);
    return event;
}

/* These two add the newest first, and return how many more lines are wanted. A correction's events
 * stand in for those of the moves that it played again. */
static Whole read_events(Store *store, Viewer viewer, Range moves, Whole most, GPtrArray *events)
{
    g_autoptr(Query) query =
        sql_query(store,
                  "SELECT ticks, fight, round, events FROM event WHERE move "
                  "BETWEEN ?1 AND ?2 AND NOT EXISTS (SELECT 1 FROM move AS later INDEXED BY "
                  "correction WHERE corrects BETWEEN event.move - ?3 AND event.move AND later.id > "
                  "event.move AND later.id <= ?2) ORDER BY move DESC, id DESC",
                  ARGUMENTS(NUMBER(moves.least), NUMBER(moves.most), NUMBER(LIMIT_REACH)));
    while (most > 0 && sql_row(store, query)) {
        g_autoptr(json_t) batch = sql_parse(store, sql_text(query, 3));
        for (size_t i = json_array_size(batch); most > 0 && i-- > 0;) {
            Event *event = read_event(store, json_array_get(batch, i));
            if (!event)
                return 0;
            stamp(event, query);
            g_ptr_array_add(events, event);
            most -= telling_hearing((Telling){events, events->len - 1, viewer}) != HEARS_NOTHING;
        }
    }
    return most;
}

/* Format 1 kept each line in the GM's words and in the players', with '' for the same again. */
static void read_old_lines(Store *store, Viewer viewer, Range moves, Whole most, GPtrArray *events)
{
    g_autoptr(Query) query =
        sql_query(store,
                  "SELECT ticks, fight, round, tone, ?1 = 0 OR owner = ?1 OR public_text = '', "
                  "text, public_text, card FROM log"
                  " WHERE move BETWEEN ?2 AND ?3 AND (?1 = 0 OR owner = ?1 OR public_text NOT NULL)"
                  " ORDER BY move DESC, id DESC LIMIT ?4",
                  ARGUMENTS(NUMBER(viewer), NUMBER(moves.least), NUMBER(moves.most), NUMBER(most)));
    while (sql_row(store, query)) {
        const bool in_full = sqlite3_column_int(query, 4);
        Event *event = APPEND(Event, events, &EVENT_SCHEMA, NULL);
        event->kind = EVENT_OLD_LINE;
        event->amount = sqlite3_column_int(query, 3);
        event->text = g_strdup(sql_text(query, in_full ? 5 : 6));
        event->dice = in_full ? g_strdup(sql_text(query, 7)) : NULL;
        stamp(event, query);
    }
}

GPtrArray *store_events(Store *store, Viewer viewer, Range moves, Whole most)
{
    GPtrArray *events = list_new();
    read_old_lines(store, viewer, moves,
                   store->format == 1 ? most : read_events(store, viewer, moves, most, events),
                   events);
    for (guint i = 0; i < events->len / 2; i++) {
        Event *late = events->pdata[i];
        events->pdata[i] = events->pdata[events->len - 1 - i];
        events->pdata[events->len - 1 - i] = late;
    }
    return events;
}
