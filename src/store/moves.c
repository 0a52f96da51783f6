/* Moves, with the two-way patches that undo and redo them. */
#include "base/document.h"
#include "game/state/changes.h"
#include "store/documents.h"
#include "store/events.h"

typedef struct {
    Store *store;
    const Status *status;
    bool merging; /* into the head move's own patches */
} Saving;

#define REPLAY_TEXT(member)                                                                        \
    {                                                                                              \
        FIELD(TEXT, Replay, member), .flags = INTERNAL                                             \
    }

static const Field REPLAY_FIELDS[] = {
    REPLAY_TEXT(acts), REPLAY_TEXT(joiners), REPLAY_TEXT(sides), REPLAY_TEXT(faces), {0}};
const Schema REPLAY_SCHEMA = {"move", sizeof(Replay), REPLAY_FIELDS, NULL};

/* The head move's patch of that document and then this one, or NULL if it has none. */
static char *merged_patch(const Saving *saving, const char *kind, const char *key,
                          const char *patch)
{
    Store *store = saving->store;
    g_autofree char *earlier =
        sql_one_text(store, "SELECT patch FROM change WHERE move = ? AND kind = ? AND key = ?",
                     ARGUMENTS(NUMBER(saving->status->head), TEXT(kind), TEXT(key)));
    if (!earlier)
        return NULL;
    g_autoptr(json_t) later = sql_parse(store, patch);
    g_autoptr(json_t) whole = patch_compose(sql_parse(store, earlier), later);
    return json_compact(whole);
}

static void write_patch(const Saving *saving, const char *kind, const char *key, const char *patch)
{
    g_autofree char *merged = saving->merging ? merged_patch(saving, kind, key, patch) : NULL;
    sql_run(saving->store, "REPLACE INTO change VALUES (?, ?, ?, ?)",
            ARGUMENTS(NUMBER(saving->status->head), TEXT(kind), TEXT(key),
                      TEXT(merged ? merged : patch)));
}

static void save_record(const Saving *saving, const char *kind, const char *key,
                        const Record *before, const Record *after)
{
    g_autofree char *patch = patch_between(before, after);
    if (!patch)
        return;

    /* What couldn't be read back must not be saved. */
    const Field *stray = after ? record_stray_field(after) : NULL;
    if (stray)
        sql_fail_with(saving->store, "can't hold that, as %s would be past its limit", stray->key);
    g_autofree char *body = after ? record_to_own_text(after) : NULL;
    write_patch(saving, kind, key, patch);
    document_write(saving->store, kind, key, body);
    document_note_revision(saving->store, kind, key, saving->store->next_revision);
}

static void save_character(const Saving *saving, Whole id, const Character *before,
                           const Character *after)
{
    const Figure key = digits_text(id);
    save_record(saving, "character", key.text, before ? &before->record : NULL,
                after ? &after->record : NULL);
    save_record(saving, "sheet", key.text, before ? &before->sheet->record : NULL,
                after ? &after->sheet->record : NULL);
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
        g_autofree char *patch = patch_between_texts(before, after);
        write_patch(saving, LIBRARY_KIND_NAMES[kind], key->data, patch);
        document_write(saving->store, LIBRARY_KIND_NAMES[kind], key->data, after);
    }
}

static void forget_the_undone(Store *store, Whole head)
{
    sql_run(store, "DELETE FROM move WHERE id > ?", ARGUMENTS(NUMBER(head)));
    sql_run(store, "DELETE FROM change WHERE move > ?", ARGUMENTS(NUMBER(head)));
    sql_run(store, "DELETE FROM event WHERE move > ?", ARGUMENTS(NUMBER(head)));
    sql_run(store, "DELETE FROM replay WHERE move > ?", ARGUMENTS(NUMBER(head)));
}

/* Keys go by way of their negatives, so that no two are ever the same. */
static void make_room_before_the_undone(Store *store, Whole head)
{
    const Argument *after_head = ARGUMENTS(NUMBER(head));
    sql_run(store,
            "UPDATE move SET id = -id - 1, corrects = corrects + (corrects > ?1), target = target "
            "+ (target > ?1) WHERE id > ?1",
            after_head);
    sql_run(store, "UPDATE move SET id = -id WHERE id < 0", NULL);
    sql_run(store, "UPDATE change SET move = -move - 1 WHERE move > ?", after_head);
    sql_run(store, "UPDATE change SET move = -move WHERE move < 0", NULL);
    sql_run(store, "UPDATE event SET move = move + 1 WHERE move > ?", after_head);
    sql_run(store,
            "UPDATE replay SET move = move + 1, origin = origin + (origin > ?1) WHERE move > ?1",
            after_head);
}

bool store_could_redo_others(Store *store, Whole head, Viewer viewer)
{
    g_autofree char *found =
        sql_one_text(store, "SELECT id FROM move WHERE id > ? AND viewer <> ? LIMIT 1",
                     ARGUMENTS(NUMBER(head), NUMBER(viewer)));
    return found != NULL;
}

/* Makes the move's row, or extends the head's. Returns whether it did the latter. */
static bool save_move(Store *store, Status *status, const Move *move)
{
    (move->talk ? make_room_before_the_undone : forget_the_undone)(store, status->head);
    g_autofree char *merged =
        move->live ? sql_one_text(store, "SELECT id FROM move WHERE id = ? AND live AND replayable",
                                  ARGUMENTS(NUMBER(status->head)))
                   : NULL;
    if (!merged)
        sql_run(store, "INSERT INTO move VALUES (?, ?, ?, ?, ?, ?, ?, nullif(?, 0), ?, 1)",
                ARGUMENTS(NUMBER(++status->head), NUMBER(store->next_revision), TEXT(move->actor),
                          NUMBER(move->viewer), TEXT(move->command), NUMBER(move->live),
                          NUMBER(move->rolled), NUMBER(move->corrects), NUMBER(move->target)));
    return merged != NULL;
}

void store_add_move(Store *store, Status *status, const Move *move, const Table *table,
                    const Library *library)
{
    const Saving saving = {store, status, save_move(store, status, move)};
    const Changes *changes = table->changes;
    const Whole now = g_get_real_time();
    status->last_id = table->last_id;
    save_record(&saving, "table", "world", &changes->world->record, &table->world->record);
    save_record(&saving, "table", "time", &changes->time->record, &table->time->record);
    EACH_IN (const TouchedCharacter, touched, changes->characters)
        save_character(&saving, touched->id, touched->before, table_character(table, touched->id));
    for (LibraryKind kind = LIBRARY_BESTIARY; library && kind < LIBRARY_KINDS; kind++)
        save_library(&saving, library, kind);
    EACH (const Replay, replay, move->replays)
        sql_run(store, "INSERT INTO replay VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                ARGUMENTS(NUMBER(status->head),
                          NUMBER(replay->origin ? replay->origin : status->head),
                          NUMBER(replay->viewer), NUMBER(replay->running), TEXT(replay->name),
                          TEXT(replay->acts), TEXT(replay->joiners), TEXT(replay->sides),
                          TEXT(replay->faces), NUMBER(replay->made ? replay->made : now)));
    store_add_events(store, status->head, move->events, now);
}

MoveSummary *store_move(Store *store, Whole id)
{
    g_autoptr(Query) query =
        sql_query(store,
                  "SELECT ifnull(actor, ''), ifnull(command, ''), viewer, rolled, stamp, corrects, "
                  "target, (SELECT max(id) FROM event WHERE move = ?1) FROM move WHERE id = ?1",
                  ARGUMENTS(NUMBER(id)));
    if (!sql_row(store, query))
        return NULL;
    const MoveSummary summary = {g_strdup(sql_text(query, 0)),   g_strdup(sql_text(query, 1)),
                                 sqlite3_column_int64(query, 2), sqlite3_column_int(query, 3) != 0,
                                 sqlite3_column_int64(query, 5), sqlite3_column_int64(query, 6),
                                 sqlite3_column_int64(query, 4), sqlite3_column_int64(query, 7)};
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
    if (direction == PATCH_UNDO)
        sql_run(store, "UPDATE event SET move = move - 1 WHERE move = ? AND aside",
                ARGUMENTS(NUMBER(move)));
}
