#include "seat/corrections.h"

#include "base/ids.h"
#include "base/limits.h"
#include "command/run.h"
#include "game/time/tick.h"
#include "store/replay.h"
#include "view/log/wording.h"

/* Goes back to before `wanted`, and further if a correction since then began earlier. The steps
 * that a later correction played stand in for the moves whose place it took. */
static bool rewind_to(Seat *seat, Scene *scene, Whole wanted, GPtrArray *story, Whole *first)
{
    Whole covered = FOREVER;
    *first = wanted;
    for (Whole move = seat->status.head; move >= *first; move--) {
        g_autoptr(MoveSummary) summary = store_move(seat->store, move);
        g_autoptr(GPtrArray) steps = list_new();
        if (!summary)
            return refuse(scene, "There are only %lld moves", seat->status.head);
        if (seat->status.head - move >= LIMIT_REACH)
            return refuse(scene,
                          "With the corrections since, that is past the limit of %d moves back",
                          LIMIT_REACH);
        if (move == wanted && summary->corrects)
            return refuse(
                scene,
                "That move is itself a correction: undo it, or amend the move that it corrected");
        if (!store_rewind(seat->store, move, scene->table, steps, &scene->error))
            return false;
        for (guint i = steps->len; move < covered && i-- > 0;)
            g_ptr_array_insert(story, 0, g_ptr_array_steal_index(steps, i));
        covered = summary->corrects ? MIN(covered, summary->corrects) : covered;
        *first = MIN(*first, covered);
    }
    return true;
}

static bool is_replayable(Call *call)
{
    if (call->command->kind != COMMAND_MOVE)
        return reject(call, "%s is no move", call->command->name);
    for (LibraryKind kind = LIBRARY_BESTIARY; kind < LIBRARY_KINDS; kind++)
        if (g_hash_table_size(call->library->changes[kind]) > 0)
            return reject(call, "A correction can't change the sheets or the bestiary");
    return true;
}

static Whole id_now(const Table *table, Whole id, const char *name)
{
    return table_character(table, id) || !table_named(table, name) ? id
                                                                   : table_named(table, name)->id;
}

static bool replay_ticks(Scene *scene, const Replay *step, Roller *roller)
{
    Scene clock = {
        .table = scene->table, .roller = roller, .listener = scene->listener, .live = true};
    roller_start_move(roller);
    roller->queued = scene->table->time->queued;
    for (Ticks tick = 0; tick < step->ticks && !clock.error; tick++)
        tick_once(&clock);
    scene->error = clock.error;
    return !clock.error;
}

/* Those who join again get the ids that they had, so that their players keep their seats. */
static bool replay_command(Seat *seat, Scene *scene, Replay *step, Roller *roller)
{
    Table *table = scene->table;
    const Whole last_id = table->last_id;
    const Character *newest =
        table->characters->len ? table->characters->pdata[table->characters->len - 1] : NULL;
    if (step->first_id > (newest ? newest->id : 0))
        table->last_id = step->first_id - 1;
    const Context context = {table,
                             store_library(seat->store),
                             roller,
                             id_now(table, step->viewer, step->viewer_name),
                             id_now(table, step->selected, step->selected_name),
                             .live = step->running};
    g_autoptr(Call) call = call_run(&context, step->name);
    if (call->scene.error || !is_replayable(call)) {
        scene->error = g_steal_pointer(&call->scene.error);
        return false;
    }
    chronicle_retell(&call->chronicle, scene->listener);
    step->first_id = call->scene.table->last_id > table->last_id ? table->last_id + 1 : 0;
    scene->table = g_steal_pointer(&call->scene.table);
    scene->table->last_id = MAX(scene->table->last_id, last_id);
    table_free(table);
    return true;
}

static bool replay(Seat *seat, Scene *scene, Replay *step, Roller *roller)
{
    roller_recall(roller, step->faces, step->sides);
    const bool played =
        step->ticks ? replay_ticks(scene, step, roller) : replay_command(seat, scene, step, roller);
    roller_end_recall(roller, step->faces, step->sides);
    roller_start_move(roller);
    return played;
}

static void rewrite(Replay *step, const char *command, Whole selected)
{
    const Command *kind = command_of_line(command, step->viewer);
    text_set(&step->name, command);
    /* A player's roll or note stays theirs. Whatever names its WHO is free to name another. */
    if (!kind || kind->each) {
        step->viewer = VIEWER_GM;
        text_set(&step->viewer_name, NULL);
    }
    step->selected = step->selected ? step->selected : selected;
    step->first_id = step->ticks = 0;
}

bool correction_make(Seat *seat, Call *call, Roller *roller, Whole selected, Correction *correction)
{
    Scene *scene = &call->scene;
    const char *command = call->request.text;
    const Whole wanted = seat->status.head - call->request.number + 1;
    g_autoptr(GPtrArray) story = list_new();
    if (!rewind_to(seat, scene, wanted, story, &correction->first))
        return false;
    Replay *changed = NULL;
    EACH (Replay, step, story)
        changed = step->origin == wanted ? step : changed;
    if (!changed)
        return refuse(scene, "That move has already been retracted");
    g_autofree char *was = g_strdup(changed->name);
    if (command)
        rewrite(changed, command, selected);
    else
        g_ptr_array_remove(story, changed);

    EACH (Replay, step, story) {
        roller->ignores_typed = step->origin != wanted;
        if (replay(seat, scene, step, roller))
            continue;
        if (step->origin != wanted)
            g_prefix_error(&scene->error, "Move %lld, %s, would then be refused: ",
                           seat->status.head - step->origin + 1, step->name);
        return false;
    }
    tell(scene, NULL, command ? EVENT_AMENDED : EVENT_RETRACTED, .text = was, .thing = command);
    correction->rolled_anew = roller->random != NULL;
    correction->story = replays_text(story);
    correction->target = wanted;
    return true;
}

static char *outcome_of(Seat *seat, Whole move)
{
    enum { MOST_LINES = 4 };
    g_autoptr(GPtrArray) events =
        store_events(seat->store, VIEWER_GM, (Range){move, move}, MOST_LINES);
    g_autoptr(GPtrArray) log = events_to_log(events, VIEWER_GM);
    GString *text = g_string_new("");
    EACH (const LogLine, line, log)
        text_append(text, " · ", "%s", line->text);
    return g_string_free(text, FALSE);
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
                            : outcome_of(seat, id);
        move->amend.command = g_strdup_printf("amend %lld %s", number, summary->command);
        move->retract.command = g_strdup_printf("retract %lld", number);
        move->amend.asks = move->retract.asks = ASKS_WORDS;
    }
    return moves;
}
