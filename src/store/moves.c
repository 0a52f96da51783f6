/* Moves, with the two-way patches that undo and redo them. */
#include "base/document.h"
#include "store/documents.h"
#include "store/events.h"

typedef struct {
    Store *store;
    const Status *status;
    bool merging; /* into the head move's own patches */
} Saving;

static void write_patch(const Saving *saving, const char *kind, const char *key, json_t *patch)
{
    const Whole move = saving->status->head;
    g_autofree char *earlier =
        saving->merging
            ? sql_one_text(saving->store,
                           "SELECT patch FROM change WHERE move = ? AND kind = ? AND key = ?",
                           ARGUMENTS(NUMBER(move), TEXT(kind), TEXT(key)))
            : NULL;
    g_autoptr(json_t) whole = patch_compose(sql_parse(saving->store, earlier), patch);
    g_autofree char *text = json_compact(whole);
    sql_run(saving->store, "REPLACE INTO change VALUES (?, ?, ?, ?)",
            ARGUMENTS(NUMBER(move), TEXT(kind), TEXT(key), TEXT(text)));
}

static void save_record(const Saving *saving, const char *kind, const char *key,
                        const Record *before, const Record *after)
{
    g_autoptr(json_t) patch = patch_between(before, after);
    if (!patch)
        return;

    /* What couldn't be read back must not be saved. */
    const Field *stray = after ? record_stray_field(after) : NULL;
    if (stray)
        sql_fail_with(saving->store, "can't hold that, as %s would be past its limit", stray->key);
    g_autofree char *body = after ? record_to_text(after) : NULL;
    write_patch(saving, kind, key, patch);
    document_write(saving->store, kind, key, body);
    document_note_revision(saving->store, kind, key, saving->store->next_revision);
}

static void save_character(const Saving *saving, const Character *before, const Character *after)
{
    const Figure key = digits_text((after ? after : before)->id);
    save_record(saving, "character", key.text, before ? &before->record : NULL,
                after ? &after->record : NULL);
}

static void save_library(const Saving *saving, const Library *library, LibraryKind kind)
{
    g_autoptr(GList) keys = g_hash_table_get_keys(library->changes[kind]);
    for (const GList *key = keys; key; key = key->next) {
        const char *after = g_hash_table_lookup(library->changes[kind], key->data);
        g_autofree char *before =
            store_document(saving->store, LIBRARY_KIND_NAMES[kind], key->data);
        if (g_strcmp0(before, after) == 0)
            continue;
        g_autoptr(json_t) patch =
            patch_replacing(sql_parse(saving->store, before), sql_parse(saving->store, after));
        write_patch(saving, LIBRARY_KIND_NAMES[kind], key->data, patch);
        document_write(saving->store, LIBRARY_KIND_NAMES[kind], key->data, after);
    }
}

/* Makes the move's row, or extends the head's. Returns whether it did the latter. */
static bool save_move(Store *store, Status *status, const Move *move)
{
    sql_run(store, "DELETE FROM move WHERE id > ?", ARGUMENTS(NUMBER(status->head)));
    sql_run(store, "DELETE FROM change WHERE move > ?", ARGUMENTS(NUMBER(status->head)));
    sql_run(store, "DELETE FROM log WHERE move > ?", ARGUMENTS(NUMBER(status->head)));
    sql_run(store, "DELETE FROM event WHERE move > ?", ARGUMENTS(NUMBER(status->head)));
    sql_run(store, "DELETE FROM roll WHERE move > ?", ARGUMENTS(NUMBER(status->head)));
    g_autofree char *merged = move->live
                                  ? sql_one_text(store, "SELECT id FROM move WHERE id = ? AND live",
                                                 ARGUMENTS(NUMBER(status->head)))
                                  : NULL;
    if (!merged)
        sql_run(store,
                "INSERT INTO move (id, stamp, actor, viewer, command, live, selected, rolled, "
                "running, corrects, target, story) "
                "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, 0), ?, ?)",
                ARGUMENTS(NUMBER(++status->head), NUMBER(store->next_revision), TEXT(move->actor),
                          NUMBER(move->viewer), TEXT(move->command), NUMBER(move->live),
                          NUMBER(move->selected), NUMBER(move->rolled), NUMBER(move->running),
                          NUMBER(move->corrects), NUMBER(move->target),
                          TEXT(move->story ? move->story : "")));
    return merged != NULL;
}

static void save_dice(Store *store, Whole move, const Roller *roller)
{
    if (roller->faces->len == 0)
        return;
    g_autoptr(json_t) sides = numbers_to_json(roller->sides);
    g_autoptr(json_t) faces = numbers_to_json(roller->faces);
    g_autofree char *sides_text = json_compact(sides);
    g_autofree char *faces_text = json_compact(faces);
    sql_run(store, "INSERT INTO roll VALUES (NULL, ?, ?, ?)",
            ARGUMENTS(NUMBER(move), TEXT(sides_text), TEXT(faces_text)));
}

void store_add_move(Store *store, Status *status, const Move *move, const Table *before,
                    const Table *after, const Library *library)
{
    const Saving saving = {store, status, save_move(store, status, move)};
    status->last_id = after->last_id;
    save_record(&saving, "table", "world", &before->world->record, &after->world->record);
    save_record(&saving, "table", "time", &before->time->record, &after->time->record);
    EACH (const Character, who, after->characters)
        save_character(&saving, table_character(before, who->id), who);
    EACH (const Character, who, before->characters)
        if (!table_character(after, who->id))
            save_character(&saving, who, NULL);
    for (LibraryKind kind = LIBRARY_BESTIARY; library && kind < LIBRARY_KINDS; kind++)
        save_library(&saving, library, kind);
    save_dice(store, status->head, move->roller);
    store_add_events(store, status->head, move->events);
}

MoveSummary *store_move(Store *store, Whole id)
{
    g_autoptr(Query) query = sql_query(
        store,
        store->format == 1 ? "SELECT ifnull(actor, ''), ifnull(command, ''), viewer, "
                             "faces <> '[]', stamp, 0, 0, live FROM move WHERE id = ?"
                           : "SELECT ifnull(actor, ''), ifnull(command, ''), viewer, "
                             "rolled, stamp, corrects, target, live FROM move WHERE id = ?",
        ARGUMENTS(NUMBER(id)));
    if (!sql_row(store, query))
        return NULL;
    const MoveSummary summary = {g_strdup(sql_text(query, 0)),   g_strdup(sql_text(query, 1)),
                                 sqlite3_column_int64(query, 2), sqlite3_column_int(query, 3) != 0,
                                 sqlite3_column_int64(query, 5), sqlite3_column_int64(query, 6),
                                 sqlite3_column_int64(query, 4), sqlite3_column_int(query, 7) != 0};
    return g_memdup2(&summary, sizeof summary);
}

void move_summary_free(MoveSummary *summary)
{
    if (!summary)
        return;
    g_free(summary->actor);
    g_free(summary->command);
    g_free(summary);
}

void store_step(Store *store, Status *status, PatchDirection direction)
{
    const Whole move = direction == PATCH_UNDO ? status->head-- : ++status->head;
    g_autoptr(Query) query = sql_query(store, "SELECT kind, key, patch FROM change WHERE move = ?",
                                       ARGUMENTS(NUMBER(move)));
    while (sql_row(store, query)) {
        const char *kind = sql_text(query, 0);
        const char *key = sql_text(query, 1);
        g_autofree char *before = store_document(store, kind, key);
        g_autoptr(json_t) patch = sql_parse(store, sql_text(query, 2));
        g_autoptr(json_t) document = patch_apply(sql_parse(store, before), patch, direction);
        g_autofree char *after = document ? json_compact(document) : NULL;
        document_write(store, kind, key, after);
    }
}
