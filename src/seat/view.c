/* The seat's View: its table as it may see it, and what the table file adds to that. */
#include "command/run.h"
#include "seat/clock.h"
#include "seat/invites.h"
#include "seat/recent.h"
#include "seat/requests.h"
#include "seat/transaction.h"
#include "sheet/files.h"
#include "store/rewind.h"
#include "view/drafts/drafting.h"
#include "view/drafts/errand_list.h"
#include "view/drafts/plotting.h"
#include "view/drafts/roll_call.h"
#include "view/drafts/shaping.h"
#include "view/entries.h"
#include "view/json/state.h"
#include "view/log/dice_card.h"
#include "view/log/wording.h"
#include "view/sheet/character.h"
#include "view/sheet/trends.h"
#include "view/suggestions.h"

static void describe_clock(const Seat *seat, Clock *clock)
{
    const bool lapsed = seat->status.clock.running && !clock_is_running(seat);
    const LiveClock live =
        lapsed ? (LiveClock){.speed = POINT, .remaining = TICK_MICROSECONDS} : seat->status.clock;
    clock->running = live.running;
    clock->speed = live.speed;
    clock->deadline = live.deadline;
    clock->remaining = live.remaining;
    if (live.running || live.speed == POINT)
        clock->toggle.command = g_strdup(live.running ? "pause" : "play");
    else
        clock->toggle.command = g_strdup_printf("play %s", amount_exact_text(live.speed).text);
}

static void describe_history(Seat *seat, View *view)
{
    g_autoptr(MoveSummary) move = store_move(seat->store, seat->status.head);
    recent_describe(seat, view);
    seat->undo_stamp = 0;
    if (!seat_may_undo(seat, move, NULL))
        return;
    view->undo.command = g_strdup(move->command);
    view->undo.headline = move_headline(seat, seat->status.head, seat->status.head);
    if (!view->undo.headline)
        view->undo.headline = g_strdup(move->command);
    view->undo.actor = g_strdup(move->actor);
    seat->undo_stamp = move->stamp;
}

char *load_command(const char *path)
{
    return g_strconcat("load ", *path == '"' ? "./" : "", path, NULL);
}

static bool suggest_loading(const Seat *seat, Offer *offer)
{
    if (!seat->sheet_path ||
        sheet_loaded_digest(seat->table, seat->sheet_path) != seat->sheet_digest)
        return false;
    g_autofree char *name = g_filename_display_basename(seat->sheet_path);
    offer->name = g_strdup_printf("%s has been edited. Load the changes", name);
    offer->command = load_command(seat->sheet_path);
    return true;
}

const View *seat_view(Seat *seat)
{
    if (seat->view && !seat->view_is_stale)
        return seat->view;
    if (!seat_begin(seat, false) && seat->view) {
        store_end(seat->store, NULL, NULL);
        return seat->view; /* an old one is better than one with no log and no guests */
    }
    g_ptr_array_set_size(seat->sheets, 0);
    g_hash_table_remove_all(seat->trends);
    record_free((Record *)seat->view);
    sight_clear(&seat->sight);
    seat->sight = sight_new(seat->table, seat->viewer);
    seat->view = RECORD_NEW(View, &VIEW_SCHEMA, NULL);
    seat->view->name = table_title(seat_path(seat));
    view_describe_table(seat->view, seat->sight);
    if (!suggest_loading(seat, &seat->view->suggestion))
        view_suggest(seat->view, seat->sight, seat->rested_at == seat->status.head);
    describe_clock(seat, &seat->view->clock);
    describe_history(seat, seat->view);
    if (seat->viewer == VIEWER_GM)
        invites_describe(seat, seat->view);
    store_end(seat->store, NULL, NULL);
    seat->view_is_stale = false;
    return seat->view;
}

/* Made on demand: a table may hold thousands, and a screen shows one. */
const SheetView *seat_sheet(Seat *seat, Whole id)
{
    EACH (const SheetView, sheet, seat->sheets)
        if (sheet->id == id)
            return sheet;
    const Character *who = table_character(seat->sight.table, id);
    SheetView *sheet = who ? sheet_describe(seat->sight, who) : NULL;
    if (sheet)
        g_ptr_array_add(seat->sheets, sheet);
    return sheet;
}

const GPtrArray *seat_trends(Seat *seat, Whole id)
{
    enum { MOST_CHANGES = 40 };
    GPtrArray *trends = g_hash_table_lookup(seat->trends, &id);
    if (trends)
        return trends;
    /* A move that has landed since the View will soon bring another. */
    Status status = {0};
    const bool current = store_begin(seat->store, false, &status) && !seat->view_is_stale &&
                         status.revision == seat->status.revision;
    const Character *who = table_character(seat->table, id);
    const bool known = current && who && viewer_sees_secrets(seat->viewer, who);
    const Whole fight = table_in_fight(seat->table) ? seat->table->time->fights : 0;
    g_autoptr(GPtrArray) past =
        known ? store_past_selves(seat->store, status.head, who, fight, MOST_CHANGES) : NULL;
    store_end(seat->store, NULL, NULL);
    trends = known ? trends_describe(seat->sight, table_character(seat->sight.table, id), past)
                   : list_new();
    g_hash_table_insert(seat->trends, g_memdup2(&id, sizeof id), trends);
    return trends;
}

json_t *seat_state(const Seat *seat)
{
    return state_to_json(seat->sight, seat->view->clock.running, NULL);
}

void seat_shape(const Seat *seat, Shape *shape)
{
    shape_work_out(shape, seat->sight);
}

char *seat_shape_odds(const Seat *seat, const Shape *shape, Whole target)
{
    return shape_odds_text(shape, seat->sight, target);
}

void seat_stride(const Seat *seat, Stride *stride)
{
    stride_work_out(stride, seat->sight);
}

void seat_roll_call(const Seat *seat, RollCall *call)
{
    roll_call_work_out(call, seat->sight);
}

GPtrArray *seat_errands(const Seat *seat)
{
    return errands_describe(seat->sight);
}

void seat_collab(const Seat *seat, CollabDraft *collab)
{
    collab_work_out(collab, seat->sight);
}

void seat_build(const Seat *seat, Build *build)
{
    build_work_out(build, seat->sight);
}

void seat_craft(const Seat *seat, Crafting *crafting)
{
    crafting_work_out(crafting, seat->sight);
}

void seat_create(const Seat *seat, Creation *creation)
{
    creation_work_out(creation, seat->sight);
}

GPtrArray *seat_odds(const Seat *seat, const char *request, GError **error)
{
    g_autofree char *line = g_strconcat("odds ", request, NULL);
    g_autoptr(Call) call =
        call_run(&(Context){.table = seat->table, .actor = seat->viewer, .weighing = true}, line);
    if (call->scene.error)
        g_propagate_error(error, g_steal_pointer(&call->scene.error));
    return g_steal_pointer(&call->series);
}
