#include "seat/corrections.h"

#include "base/ids.h"
#include "base/limits.h"
#include "command/run.h"
#include "game/state/changes.h"
#include "seat/recent.h"
#include "seat/replays.h"
#include "store/rewind.h"
#include "view/log/wording.h"

/* Goes back to before `wanted`, and further if a correction since then began earlier. What a later
 * correction played stands in for the moves whose place it took. */
static bool rewind_to(Seat *seat, Table *table, Correction *correction, GError **error)
{
    Whole covered = FOREVER;
    Whole covered_at = 0; /* talk that was put in under an undone correction is newer than it */
    correction->first = correction->target;
    for (Whole move = seat->status.head; move >= correction->first; move--) {
        g_autoptr(MoveSummary) summary = store_move(seat->store, move);
        g_autoptr(GPtrArray) replays = list_new();
        if (!summary)
            return fail(error, "There are only %lld moves", seat->status.head);
        if (seat->status.head - move >= LIMIT_REACH)
            return fail(error,
                        "With the corrections since, that is past the limit of %d moves back",
                        LIMIT_REACH);
        if (move == correction->target && summary->corrects)
            return fail(
                error,
                "That move is itself a correction: undo it, or amend the move that it corrected");
        if (!store_rewind(seat->store, move, table, replays, error))
            return false;
        for (guint i = replays->len; (move < covered || summary->stamp > covered_at) && i-- > 0;)
            g_ptr_array_insert(correction->replays, 0, g_ptr_array_steal_index(replays, i));
        if (summary->corrects && move < covered)
            covered_at = summary->stamp;
        covered = summary->corrects ? MIN(covered, summary->corrects) : covered;
        correction->first = MIN(correction->first, covered);
    }
    return true;
}

/* All that a correction plays with. */
typedef struct {
    Seat *seat;
    Call *call;
    Table *table; /* a copy, which the seat's becomes if all goes well */
    Roller *roller;
    Whole selected;
} Correcting;

static Scene scene_for(const Correcting *correcting, const Replay *replay)
{
    return (Scene){correcting->table,
                   correcting->roller,
                   correcting->call->scene.listener,
                   .actor = replay->viewer,
                   .editor = correcting->call->scene.editor,
                   .vouched = true,
                   .live = replay->running};
}

static bool leaves_library_alone(const Library *library, GError **error)
{
    for (LibraryKind kind = LIBRARY_BESTIARY; kind < LIBRARY_KINDS; kind++)
        if (g_hash_table_size(library->changes[kind]) > 0)
            return fail(error, "A correction can't change the sheets or the bestiary");
    return true;
}

static bool play_again(const Correcting *correcting, Replay *replay, GError **error)
{
    Scene scene = scene_for(correcting, replay);
    correcting->roller->ignores_typed = true;
    replay_begin(replay, &scene);
    changes_begin(scene.table);
    if (replay_play_acts(replay, &scene))
        leaves_library_alone(correcting->call->library, &scene.error);
    replay_end(replay, &scene);
    changes_keep(scene.table);
    correcting->roller->ignores_typed = false;
    *error = scene.error;
    return !*error;
}

static Call *run_as(const Correcting *correcting, const Scene *scene, const char *line)
{
    const Context context = {scene->table,
                             store_library(correcting->seat->store),
                             scene->roller,
                             scene->actor,
                             scene->actor == VIEWER_GM ? correcting->selected : scene->actor,
                             .live = scene->live,
                             .rejoining = scene->rejoining};
    return call_run(&context, line);
}

/* A player's move stays theirs, with their sight, unless it now names another's character or
 * becomes what only the GM can do. */
static Viewer author_of(const Correcting *correcting, const Replay *replay, const char *line)
{
    if (replay->viewer == VIEWER_GM || !command_of_line(line, replay->viewer))
        return VIEWER_GM;
    const Scene trial = {.table = correcting->table, .actor = VIEWER_GM};
    Correcting as_player = *correcting;
    as_player.selected = replay->viewer;
    g_autoptr(Call) call = run_as(&as_player, &trial, line);
    const Character *player = table_character(correcting->table, replay->viewer);
    return player && (!call->subjects || g_str_equal(call->subjects, player->name)) ? replay->viewer
                                                                                    : VIEWER_GM;
}

static bool play_amended(const Correcting *correcting, Replay *replay, const char *line,
                         GError **error)
{
    replay->viewer = author_of(correcting, replay, line);
    record_rename(&replay->record, line);
    Scene scene = scene_for(correcting, replay);
    replay_begin(replay, &scene);
    g_autoptr(Call) call = run_as(correcting, &scene, line);
    if (!call->scene.error && call->command->kind != COMMAND_MOVE)
        (void)reject(call, "%s is no move", call->command->name);
    if (!call->scene.error)
        leaves_library_alone(call->library, &call->scene.error);
    replay_end(replay, &scene);
    *error = g_steal_pointer(&call->scene.error);
    if (*error)
        return false;
    g_free(replay->acts);
    replay->acts = json_compact(call->acts);
    chronicle_retell(&call->chronicle, scene.listener);
    changes_keep(scene.table);
    return true;
}

/* Leaves one Replay of the move to be amended, or none of one to be retracted. Returns its line. */
static char *take_out(Correction *correction, bool amending)
{
    char *line = NULL;
    for (guint i = correction->replays->len; i-- > 0;) {
        const Replay *replay = correction->replays->pdata[i];
        if (replay->origin != correction->target)
            continue;
        const bool kept = amending && !line;
        text_set(&line, replay->name);
        if (!kept)
            g_ptr_array_remove_index(correction->replays, i);
    }
    return line;
}

/* What is played again is no news to anyone. */
static void keep_time(const GPtrArray *events, guint first, const Replay *replay)
{
    for (guint i = first; i < events->len; i++)
        ((Event *)events->pdata[i])->made = replay->made;
}

bool correction_make(Seat *seat, Call *call, Roller *roller, Whole selected, Correction *correction)
{
    Scene *scene = &call->scene;
    const char *line = call->request.text;
    g_autoptr(Table) table = table_copy(scene->table);
    const Correcting correcting = {seat, call, table, roller, selected};
    correction->target = seat->status.head - call->request.number + 1;
    if (!rewind_to(seat, table, correction, &scene->error))
        return false;
    g_autofree char *was = take_out(correction, line != NULL);
    if (!was)
        return refuse(scene, "That move has already been retracted");
    EACH (Replay, replay, correction->replays) {
        const guint first = call->chronicle.events->len;
        if (replay->origin == correction->target) {
            replay->made = g_get_real_time();
            if (!play_amended(&correcting, replay, line, &scene->error))
                return false;
        } else if (!play_again(&correcting, replay, &scene->error)) {
            g_prefix_error(&scene->error, "Move %lld, %s, would then be refused: ",
                           seat->status.head - replay->origin + 1, replay->name);
            return false;
        }
        keep_time(call->chronicle.events, first, replay);
    }
    table_become(scene->table, table);
    tell(scene, NULL, line ? EVENT_AMENDED : EVENT_RETRACTED, .text = was, .thing = line);
    correction->rolled_anew = roller->random != NULL;
    return true;
}

static char *outcome_of(Seat *seat, Whole move, const char *command)
{
    char *headline = move_headline(seat, move, move);
    return headline ? headline : g_strdup(command);
}

GPtrArray *history_read(Seat *seat, Whole count)
{
    GPtrArray *moves = list_new();
    g_autoptr(GArray) targets = ids_new(); /* of each move so far, or 0 */
    for (Whole number = 1; number <= count && seat->viewer == VIEWER_GM; number++) {
        const Whole id = seat->status.head - number + 1;
        g_autoptr(MoveSummary) summary = store_move(seat->store, id);
        if (!summary)
            break;
        PastMove *move = APPEND(PastMove, moves, &PAST_MOVE_SCHEMA, summary->command);
        move->number = number;
        move->actor = g_strdup(summary->actor);
        move->corrected_by = ids_hold(targets, id) ? ids_place(targets, id) + 1 : 0;
        g_array_append_val(targets, summary->target);
        move->outcome = move->corrected_by
                            ? g_strdup_printf("corrected by move %lld", move->corrected_by)
                            : outcome_of(seat, id, summary->command);
        move->amend.command = g_strdup_printf("amend %lld %s", number, summary->command);
        move->retract.command = g_strdup_printf("retract %lld", number);
        move->amend.asks = move->retract.asks = ASKS_WORDS;
    }
    return moves;
}
