/* A command at a seat: for real, as a preview, or to be completed. */
#include "command/run.h"
#include "base/limits.h"
#include "game/state/changes.h"
#include "seat/clock.h"
#include "seat/corrections.h"
#include "seat/replays.h"
#include "seat/replies.h"
#include "seat/requests.h"
#include "seat/transaction.h"
#include "view/json/results.h"
#include "view/log/difference.h"
#include "view/log/preview.h"
#include "view/log/wording.h"
#include "view/outline.h"

#include "view/log/headlines.h"
#include <string.h>

/* Runs a line inside a transaction. */
static Call *seat_call(Seat *seat, const char *line, Whole selected, Context context)
{
    context.table = seat->table;
    context.source = store_library(seat->store);
    context.actor = seat->viewer;
    context.selected = seat->viewer == VIEWER_GM ? selected : seat->viewer;
    context.live = clock_is_running(seat);
    return call_run(&context, line);
}

static void answer_history(Seat *seat, Call *call)
{
    g_autoptr(GPtrArray) moves = history_read(seat, call->request.number);
    json_t *list = json_array();
    EACH (const PastMove, move, moves) {
        outline_add(call->answer, 0, "%2lld  %s (%s)%s%s", move->number, move->name, move->actor,
                    move->corrected_by ? ": " : "", move->corrected_by ? move->outcome : "");
        json_array_append_new(list, json_pack("{sI ss? ss?}", "number", move->number, "command",
                                              move->name, "actor", move->actor));
    }
    if (moves->len == 0)
        outline_add(call->answer, 0, "No move has been made");
    call_set_result(call, json_pack("{so}", "moves", list));
}

static void commit(Seat *seat, Call *call, const char *line, const Correction *correction)
{
    const Character *player = table_character(seat->table, seat->viewer);
    g_autofree char *command = g_strstrip(g_strdup(line));
    if (!correction->first) {
        call_set_result(
            call, events_to_result(call->chronicle.events, seat->roller->faces, seat->viewer));
        replays_add(correction->replays, command, &call->scene, call->acts);
    }
    const Move move = {.actor = player ? player->name : "GM",
                       .command = command,
                       .viewer = seat->viewer,
                       .events = call->chronicle.events,
                       .replays = correction->replays,
                       .corrects = correction->first,
                       .target = correction->target,
                       .rolled = seat->roller->faces->len > 0 || call->scene.probed,
                       .talk = call->talks && !correction->first};
    if (player && !move.talk &&
        store_could_redo_others(seat->store, seat->status.head, seat->viewer))
        tell(&call->scene, player, EVENT_REDO_LOST);
    if (seat_commit_move(seat, seat->status, &move, call->library, &call->scene.error))
        seat->own_stamp = seat->status.revision;
}

static void finish(Seat *seat, Call *call, const char *line, Whole selected)
{
    g_autoptr(GPtrArray) replays = list_new();
    Correction correction = {.replays = replays};
    if (!call->scene.error && call->request.kind == REQUEST_HISTORY)
        answer_history(seat, call);
    if (!call->scene.error && call->request.kind == REQUEST_CORRECT)
        correction_make(seat, call, seat->roller, selected, &correction);
    if (call->scene.error || call->command->kind == COMMAND_QUERY) {
        /* A failure of the file explains more than any refusal that followed from it. */
        GError *failure = NULL;
        if (!store_end(seat->store, NULL, &failure)) {
            g_clear_error(&call->scene.error);
            call->scene.error = failure;
        }
    } else if (call->command->kind == COMMAND_REQUEST) {
        seat_grant(seat, call);
    } else {
        commit(seat, call, line, &correction);
    }
}

static void gather_lines(const Seat *seat, const Call *call, GPtrArray *lines)
{
    g_autoptr(GPtrArray) log = events_to_log(call->chronicle.events, seat->viewer);
    EACH (LogLine, line, log)
        g_ptr_array_add(lines, g_steal_pointer(&line->text));
    outline_write(call->answer, lines);
}

static char *headline_of(const Seat *seat, Call *call)
{
    if (call->scene.error || call->command->kind == COMMAND_QUERY)
        return NULL;
    if (call->headline || call->command->kind == COMMAND_REQUEST)
        return g_strdup(call->headline ? call->headline
                                       : ((const Line *)call->answer->pdata[0])->name);
    g_autoptr(GPtrArray) headlines =
        events_to_headlines(call->chronicle.events, seat->viewer, table_rules(seat->table)->health);
    /* All but a correction's own is old news. */
    if (call->command->kind == COMMAND_CORRECTION && headlines->len > 1)
        g_ptr_array_remove_range(headlines, 0, headlines->len - 1);
    return headlines_text(headlines);
}

/* Ends the transaction that it is called in. */
static Reply *run_and_reply(Seat *seat, const Command *command, const char *line, Whole selected)
{
    g_autoptr(Call) call = seat_call(seat, line, selected, (Context){.roller = seat->roller});
    finish(seat, call, line, selected);
    Reply *reply = g_new(Reply, 1);
    *reply = (Reply){.lines = texts_new(),
                     .answer = g_ptr_array_ref(call->answer),
                     .result = call->result ? json_incref(call->result) : json_object(),
                     .headline = headline_of(seat, call),
                     .notice = store_take_notice(seat->store),
                     .command = command};
    if (!call->scene.error && call->request.kind == REQUEST_ODDS)
        reply->odds = g_strdup(call->request.text);
    reply->locked = g_error_matches(call->scene.error, FAULT, FAULT_LOCKED);
    if (call->scene.error)
        reply->error = g_utf8_make_valid(call->scene.error->message, -1);
    else
        gather_lines(seat, call, reply->lines);
    if (reply->odds && !seat->on_screen && !seat->ticket)
        reply_work_out_odds(reply, seat);
    return reply;
}

Reply *seat_run(Seat *seat, const char *line, Whole selected)
{
    const Command *command = command_of_line(line, seat->viewer);
    seat_begin(seat, command && command->kind != COMMAND_QUERY);
    return run_and_reply(seat, command, line, selected);
}

Reply *seat_run_once(Seat *seat, const char *line, const char *ticket)
{
    const Command *command = command_of_line(line, seat->viewer);
    const bool writing = command && command->kind != COMMAND_QUERY;
    seat_begin(seat, writing);
    if (writing && *ticket && store_has_ticket(seat->store, seat->viewer, ticket)) {
        store_end(seat->store, NULL, NULL);
        const Reply done = {.lines = texts_new(),
                            .answer = list_new(),
                            .result = json_object(),
                            .command = command};
        return g_memdup2(&done, sizeof done);
    }
    seat->ticket = ticket;
    Reply *reply = run_and_reply(seat, command, line, 0);
    seat->ticket = NULL;
    return reply;
}

bool seat_has_ticket(Seat *seat, const char *ticket, GError **error)
{
    seat_begin(seat, false);
    const bool found = store_has_ticket(seat->store, seat->viewer, ticket);
    return store_end(seat->store, NULL, error) && found;
}

Reply *seat_run_instead(Seat *seat, const char *line, Whole selected)
{
    seat_begin(seat, true);
    if (seat->own_stamp == seat->status.revision) {
        store_step(seat->store, &seat->status, PATCH_UNDO);
        store_catch_up(seat->store, seat->table);
    }
    Reply *reply = run_and_reply(seat, command_of_line(line, seat->viewer), line, selected);
    if (reply->error) {
        seat->status.revision = UNSET; /* the file still has the move, so the table is read again */
        seat_begin(seat, false);
        store_end(seat->store, NULL, NULL);
    }
    return reply;
}

void reply_free(Reply *reply)
{
    if (!reply)
        return;
    g_free(reply->error);
    g_free(reply->odds);
    g_free(reply->notice);
    g_free(reply->headline);
    g_ptr_array_unref(reply->lines);
    g_ptr_array_unref(reply->answer);
    g_clear_pointer(&reply->series, g_ptr_array_unref);
    json_decref(reply->result);
    g_free(reply);
}

/* A correction has dice already, so its preview can say what would change. */
static void rehearse_correction(Seat *seat, Call *call, Whole selected)
{
    g_autoptr(Roller) roller = roller_new(0);
    g_autoptr(GPtrArray) replays = list_new();
    Correction correction = {.replays = replays};
    if (!correction_make(seat, call, roller, selected, &correction))
        return;
    g_autoptr(Table) before = table_before(seat->table);
    g_autofree char *difference = tables_difference(before, seat->table);
    g_set_error(&call->scene.error, FAULT, FAULT_WOULD_ROLL, "%s%s",
                correction.rolled_anew ? "Rolls new dice, so for example: " : "",
                *difference ? difference : "Nothing would change");
}

/* Runs a line with no dice, and saves nothing. */
static Call *seat_rehearse(Seat *seat, const char *line, Whole selected, bool completing)
{
    seat_begin(seat, false);
    Call *call = seat_call(seat, line, selected, (Context){.completing = completing});
    if (!completing && !call->scene.error && call->request.kind == REQUEST_CORRECT)
        rehearse_correction(seat, call, selected);
    store_end(seat->store, NULL, NULL);
    return call;
}

char *seat_preview(Seat *seat, const char *line, Whole selected, PreviewKind *kind)
{
    g_autoptr(Call) call = seat_rehearse(seat, line, selected, false);
    const GError *error = call->scene.error;
    *kind = !error || error->code == FAULT_WOULD_ROLL ? PREVIEW_ACCEPTED
            : error->code == FAULT_INCOMPLETE         ? PREVIEW_INCOMPLETE
                                                      : PREVIEW_REFUSED;
    return error ? g_strdup(error->message)
                 : preview_text(call->chronicle.events, call->scene.table, seat->viewer,
                                call->command->help);
}

char *seat_subjects(Seat *seat, const char *line, Whole selected)
{
    g_autoptr(Call) call = seat_rehearse(seat, line, selected, false);
    return g_strdup(call->subjects);
}

GPtrArray *seat_history(Seat *seat)
{
    seat_begin(seat, false);
    GPtrArray *moves = history_read(seat, LIMIT_REACH);
    store_end(seat->store, NULL, NULL);
    return moves;
}

GPtrArray *seat_complete(Seat *seat, const char *line, Whole selected, Completion *completion)
{
    g_autoptr(Call) call = seat_rehearse(seat, line, selected, true);
    GPtrArray *offers = texts_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    EACH (char, offer, call->offers)
        if (g_hash_table_add(seen, offer))
            texts_add(offers, "%s", offer);
    *completion = (Completion){offers->len ? call->offer_start : strlen(line), call->offer_goes_on};
    return offers;
}
