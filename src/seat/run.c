/* A command at a seat: for real, as a preview, or to be completed. */
#include "base/limits.h"
#include "seat/private.h"

#include <string.h>

/* Runs a line inside a transaction. */
static Call *seat_call(Seat *seat, const char *line, Whole selected, Context context)
{
    context.table = seat->table;
    context.source = store_shelf(seat->store);
    context.actor = seat->viewer;
    context.selected = seat->viewer == VIEWER_GM ? selected : seat->viewer;
    context.live = clock_is_running(seat);
    return call_run(&context, line);
}

static void finish(Seat *seat, Call *call, const char *line)
{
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
        const Character *player = table_character(seat->table, seat->viewer);
        g_autofree char *command = g_strstrip(g_strdup(line));
        const Move move = {player ? player->name : "GM", command,         seat->viewer,
                           seat->roller->faces,          call->scene.log, false};
        seat_commit_move(seat, seat->status, &move, &call->scene, call->shelf);
    }
}

static void gather_lines(const Seat *seat, const Call *call, GPtrArray *lines)
{
    EACH (const LogLine, line, call->scene.log)
        if (log_line_for(line, seat->viewer))
            g_ptr_array_add(lines, g_strdup(log_line_for(line, seat->viewer)));
    EACH (const char, line, call->lines)
        texts_add(lines, "%s", line);
}

static void answer_odds(const Seat *seat, Call *call, Reply *reply)
{
    enum { CHART_WIDTH = 80 };
    if (seat->on_screen) {
        reply->odds = g_strdup(call->request.text);
        return;
    }
    reply->series = odds_request_series(call->request.text, table_rules(seat->table)->power_roll,
                                        &call->scene.error);
    if (reply->series)
        chart_write(reply->series, reply->series->len > 1 ? CHART_AT_LEAST : CHART_EXACTLY,
                    CHART_WIDTH, call->lines);
}

Reply *seat_run(Seat *seat, const char *line, Whole selected)
{
    const Command *command = command_of_line(line, seat->viewer);
    seat_begin(seat, command && command->kind != COMMAND_QUERY);
    g_autoptr(Call) call = seat_call(seat, line, selected, (Context){.roller = seat->roller});
    finish(seat, call, line);
    Reply *reply = g_new(Reply, 1);
    *reply = (Reply){.lines = texts_new(), .result = json_incref(call->result), .command = command};
    if (!call->scene.error && call->request.kind == REQUEST_ODDS)
        answer_odds(seat, call, reply);
    if (call->scene.error)
        reply->error = g_utf8_make_valid(call->scene.error->message, -1);
    else
        gather_lines(seat, call, reply->lines);
    return reply;
}

void reply_free(Reply *reply)
{
    if (!reply)
        return;
    g_free(reply->error);
    g_free(reply->odds);
    g_ptr_array_unref(reply->lines);
    g_clear_pointer(&reply->series, g_ptr_array_unref);
    json_decref(reply->result);
    g_free(reply);
}

Call *seat_rehearse(Seat *seat, const char *line, Whole selected, bool completing)
{
    seat_begin(seat, false);
    Call *call = seat_call(seat, line, selected, (Context){.completing = completing});
    store_end(seat->store, NULL, NULL);
    return call;
}

/* The channels that come through a fall in their bandwidth. */
static void tell_survivors(const Character *before, const Character *after, GString *text)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    EACH (const Channel, channel, after->channels) {
        bool squeezed = false;
        EACH (const Stat, stat, after->stats) {
            const Stat *was = character_stat(before, stat->name);
            squeezed = squeezed || (was && was->bandwidth > stat->bandwidth &&
                                    character_reserved(after, channel, stat->name) > 0);
        }
        if (squeezed && !after->overloaded && list_find(before->channels, channel->name))
            g_ptr_array_add(names, channel->name);
    }
    g_autofree char *phrase = names->len > 0 ? texts_phrase(names, "and") : NULL;
    if (phrase)
        text_append(text, " · ", "%s still %s", phrase, names->len == 1 ? "fits" : "fit");
}

/* What would break comes first, as a long preview is cut short at the screen's edge. */
static char *foretell(const Seat *seat, const Call *call)
{
    GString *text = g_string_new("");
    for (int alerts = 1; alerts >= 0; alerts--)
        EACH (const LogLine, line, call->scene.log)
            if (log_line_for(line, seat->viewer) && (line->tone == TONE_ALERT) == alerts &&
                text->len < LIMIT_LINE)
                text_append(text, " · ", "%s", log_line_for(line, seat->viewer));
    EACH (const Character, after, call->scene.table->characters) {
        const Character *before = table_character(seat->table, after->id);
        if (before && viewer_sees_numbers(seat->viewer, after) && text->len < LIMIT_LINE)
            tell_survivors(before, after, text);
    }
    if (text->len == 0)
        g_string_append(text, call->command->help);
    return g_string_free(text, FALSE);
}

char *seat_preview(Seat *seat, const char *line, Whole selected, PreviewKind *kind)
{
    g_autoptr(Call) call = seat_rehearse(seat, line, selected, false);
    const GError *error = call->scene.error;
    *kind = !error || error->code == FAULT_WOULD_ROLL ? PREVIEW_ACCEPTED
            : error->code == FAULT_INCOMPLETE         ? PREVIEW_INCOMPLETE
                                                      : PREVIEW_REFUSED;
    return error ? g_strdup(error->message) : foretell(seat, call);
}

GPtrArray *seat_complete(Seat *seat, const char *line, Whole selected, size_t *start)
{
    g_autoptr(Call) call = seat_rehearse(seat, line, selected, true);
    GPtrArray *offers = texts_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    EACH (char, offer, call->offers)
        if (g_hash_table_add(seen, offer))
            texts_add(offers, "%s", offer);
    *start = offers->len ? call->offer_start : strlen(line);
    return offers;
}
