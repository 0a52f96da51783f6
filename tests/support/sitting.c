#include "tests/support/sitting.h"

#include "base/document.h"
#include "sheet/export.h"

#include <math.h>

Seat *seat;
static json_t *result;

Seat *seat_at(const char *path, const char *player)
{
    g_autoptr(GError) error = NULL;
    Seat *opened = seat_open(
        &(SeatOptions){.path = path, .mode = STORE_THROWAWAY, .player = player, .seed = 1}, &error);
    ck_assert_msg(opened, "%s", error ? error->message : "");
    return opened;
}

void sit_at_duel(void)
{
    sit_at_empty();
    DO("load " SOURCE_FOLDER "/tests/data/duel.yaml");
    DO("add 2 Ghoul");
}

void sitting_at_mill(const char *const *commands)
{
    sit_at_empty();
    DO("load " MILL);
    for (; *commands; commands++)
        DO(*commands);
}

void sit_as(const char *player)
{
    seat_close(seat);
    seat = seat_at(TABLE, player);
}

void sit_at_empty(void)
{
    sit_as(NULL);
}

void sit(void)
{
    sit_at_empty();
    DO("load " SAMPLE);
}

char *table_text(const Table *table)
{
    g_autoptr(GPtrArray) documents = texts_new();
    g_ptr_array_add(documents, record_to_text(&table->world->record));
    g_ptr_array_add(documents, record_to_text(&table->time->record));
    EACH (const Record, who, table->characters)
        g_ptr_array_add(documents, record_to_text(who));
    return texts_join(documents, "\n");
}

const char *snapshot(Seat *at)
{
    seat_refresh(at);
    return keep(table_text(at->table));
}

void make_tick_due_in(Whole seconds)
{
    seat_begin(seat, true);
    Status status = seat->status;
    status.clock.deadline = seconds ? g_get_monotonic_time() + seconds * G_USEC_PER_SEC : 1;
    ck_assert(store_end(seat->store, &status, NULL));
}

void reseed(Seat *at, Whole seed)
{
    roller_free(at->roller);
    at->roller = roller_new(seed);
}

bool attempt(Seat *at, const char *command)
{
    g_autoptr(Reply) reply = seat_run(at, command, 0);
    return !reply->error;
}

const char *sitting_do(const char *file, int line, const char *command)
{
    g_autoptr(Reply) reply = seat_run(seat, command, 0);
    ck_assert_msg(!reply->error, "%s:%d: %.200s: %s", file, line, command, reply->error);
    json_decref(result);
    result = json_incref(reply->result);
    return keep(texts_join(reply->lines, "\n"));
}

const char *sitting_refused(const char *file, int line, const char *command)
{
    const char *before = snapshot(seat);
    g_autoptr(Reply) reply = seat_run(seat, command, 0);
    ck_assert_msg(reply->error, "%s:%d: %.200s was accepted", file, line, command);
    ck_assert_msg(g_str_equal(before, snapshot(seat)), "%s:%d: the refusal changed the table", file,
                  line);
    return keep(g_strdup(reply->error));
}

json_t *latest_result(void)
{
    return result;
}

static const json_t *follow(const json_t *json, const char *path)
{
    g_auto(GStrv) steps = g_strsplit(path, ".", -1);
    if (!json_object_get(json, steps[0]))
        json = json_object_get(json, "characters");
    for (char **step = steps; *step; step++)
        json = json_object_get(json, *step);
    return json;
}

static const char *value_text(const json_t *json, const char *like)
{
    const char *point = strchr(like, '.');
    if (json_is_number(json))
        return format("%.*f",
                      point                                   ? (int)strlen(point + 1)
                      : fmod(json_number_value(json), 1) == 0 ? 0
                                                              : 9,
                      json_number_value(json));
    if (!json || json_is_string(json))
        return json ? json_string_value(json) : "-";
    char *text = json_dumps(json, JSON_ENCODE_ANY | JSON_COMPACT);
    g_auto(GStrv) pieces = g_strsplit(text, "\"", -1);
    free(text);
    return keep(g_strjoinv("", pieces));
}

void sitting_expect(const char *file, int line, bool in_result, const char *path, const char *value)
{
    g_autoptr(Reply) state = seat_run(seat, "show", 0);
    const char *found = value_text(follow(in_result ? result : state->result, path), value);
    ck_assert_msg(g_str_equal(found, value), "%s:%d: %s is %s, not %s", file, line, path, found,
                  value);
}

const char *preview(const char *line)
{
    PreviewKind kind = PREVIEW_ACCEPTED;
    return keep(seat_preview(seat, line, 0, &kind));
}

const char *completions(const char *line)
{
    g_autoptr(GPtrArray) offers = seat_complete(seat, line, 0, &(Completion){0});
    return keep(texts_join(offers, " "));
}

const char *log_text(Seat *at)
{
    g_autoptr(GPtrArray) log = seat_log(at, EVERY_SESSION, NULL);
    GString *text = g_string_new("");
    EACH (const LogLine, line, log)
        g_string_append_printf(text, "%lld %s\n", line->ticks, line->text);
    return keep(g_string_free(text, FALSE));
}

const char *latest_command(void)
{
    seat_refresh(seat);
    return keep(g_strdup(seat_view(seat)->undo.command));
}

static void append_name(GString *text, const View *view, Whole id)
{
    const Entry *who = view_entry(view, id);
    g_string_append_printf(text, " %s", who ? who->name : "nobody");
}

static void append_described(GString *text, const View *view, const Record *record)
{
    g_string_append_printf(text, "\n%s",
                           record->schema == &VIEW_SCHEMA || !record->name ? "" : record->name);
    EACH_FIELD (field, record->schema) {
        const bool of_ids =
            field->flags & IDENTIFIES || (record->schema == &HEADLINE_SCHEMA && !field->flags);
        if (field->kind == FIELD_RECORD)
            append_described(text, view, field_const_record(record, field));
        else if (field->kind == FIELD_LIST)
            EACH (const Record, item, field_list(record, field))
                append_described(text, view, item);
        else if (field->kind == FIELD_TEXTS)
            EACH (const char, line, field_list(record, field))
                g_string_append_printf(text, "\n  %s", line);
        else if (of_ids && field->kind == FIELD_NUMBERS)
            EACH_IN (const Whole, id, field_numbers(record, field))
                append_name(text, view, *id);
        else if (field->kind == FIELD_NUMBERS)
            EACH_IN (const Whole, number, field_numbers(record, field))
                g_string_append_printf(text, " %lld", *number);
        else if (of_ids)
            append_name(text, view, field_number(record, field));
        else if (!(field->flags & PASSING)) {
            g_autofree char *value = field_summary(record, field);
            g_string_append_printf(text, " %s", value);
        }
    }
}

const char *described(const View *view, const Record *record)
{
    GString *text = g_string_new("");
    append_described(text, view, record);
    return keep(g_string_free(text, FALSE));
}

const char *all_that_is_seen(Seat *at, const char *line)
{
    GString *seen = g_string_new("");
    PreviewKind kind = PREVIEW_ACCEPTED;
    Completion start;
    g_string_append(seen, keep(seat_preview(at, line, 0, &kind)));
    g_autoptr(GPtrArray) offers = seat_complete(
        at, keep(g_strndup(line, strrchr(line, ' ') ? strrchr(line, ' ') + 1 - line : 0)), 0,
        &start);
    g_string_append(seen, keep(texts_join(offers, " ")));
    const char *const lines[] = {line, "show all", "show"};
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autoptr(Reply) reply = seat_run(at, lines[i], 0);
        g_string_append_printf(seen, "\n%s\n%s\n%s\n%s", reply->error ? reply->error : "",
                               reply->headline ? reply->headline : "",
                               keep(texts_join(reply->lines, "\n")),
                               keep(json_line(reply->result)));
    }
    const View *view = seat_view(at);
    g_string_append_printf(seen, "\n%s", log_text(at));
    EACH (const Entry, entry, view->entries)
        g_string_append(seen, described(view, &seat_sheet(at, entry->id)->record));
    g_string_append(seen, described(view, &view->record));
    g_autoptr(GPtrArray) headlines = seat_latest_headlines(at, FOREVER, NULL);
    EACH (const Record, headline, headlines)
        g_string_append(seen, described(view, headline));
    return keep(g_string_free(seen, FALSE));
}
