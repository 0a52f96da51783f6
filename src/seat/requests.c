#include "seat/requests.h"

#include "seat/clock.h"
#include "seat/invites.h"
#include "seat/recent.h"
#include "seat/transaction.h"
#include "view/log/wording.h"
#include "view/outline.h"

bool seat_may_undo(const Seat *seat, const MoveSummary *move, GError **error)
{
    if (seat->viewer == VIEWER_GM)
        return move || fail(error, "There is nothing to undo");
    if (!move || move->viewer != seat->viewer)
        return fail(error, "You can undo only the latest move, and only if it is yours");
    return !move->rolled || fail(error, "That move rolled dice, or met a foe, a trigger or a "
                                        "hazard, so only the GM can undo it");
}

static bool step(Seat *seat, Call *call, Status *status, PatchDirection direction)
{
    const bool undoing = direction == PATCH_UNDO;
    g_autoptr(MoveSummary) move = store_move(seat->store, status->head + !undoing);
    if (undoing && status->head > 0 && call->request.number > status->head)
        return refuse(&call->scene, "Only %lld can be undone", status->head);
    if (undoing && !seat_may_undo(seat, move, &call->scene.error))
        return false;
    if (!move)
        return refuse(&call->scene, "There is nothing to redo");
    if (undoing && seat->on_screen && status->head == seat->status.head &&
        move->stamp != seat->undo_stamp)
        return refuse(&call->scene,
                      "Another move has just landed (%s); undo again to take that one back",
                      move->command);
    const Whole id = status->head + !undoing;
    g_autofree char *headline = move_headline(seat, id, id);
    g_free(call->headline);
    call->headline =
        g_strconcat(undoing ? "Undone: " : "Redone: ", headline ? headline : move->command, NULL);
    store_step(seat->store, status, direction);
    outline_add(call->answer, 0, "%s %s (%s)", undoing ? "Undid" : "Redid", move->command,
                move->actor);
    if (--call->request.number > 0)
        return step(seat, call, status, direction);
    /* Reading it back shows that the file is sound before anything is committed. */
    Table *after = seat->table;
    const Ticks ticks_before = after->time->ticks;
    store_catch_up(seat->store, after);
    if (seat->viewer == VIEWER_GM || !clock_is_running(seat))
        clock_stop(&status->clock);
    if (after->time->ticks != ticks_before)
        status->clock.remaining = TICK_MICROSECONDS;
    clock_follow(&status->clock, after);
    g_autoptr(GPtrArray) events =
        store_events(seat->store, seat->viewer, status->head, (Range){status->head, status->head},
                     undoing ? 0 : FOREVER);
    g_autoptr(GPtrArray) log = events_to_log(events, seat->viewer);
    EACH (const LogLine, line, log)
        outline_add(call->answer, 0, "%s", line->text);
    return true;
}

static void run_clock(Seat *seat, Call *call, Status *status)
{
    if (!seat->on_screen && !store_present_elsewhere(seat->store, PRESENCE_GM_SCREEN)) {
        outline_add(call->answer, 0,
                    "The clock stays paused: it runs only while a GM's screen is open");
        return;
    }
    clock_start(&status->clock, call->request.number);
    clock_follow(&status->clock, seat->table);
    if (!status->clock.deadline)
        outline_add(call->answer, 0, "The clock will run once nobody is overloaded");
    else if (call->request.number == POINT)
        outline_add(call->answer, 0, "The clock is running");
    else
        outline_add(call->answer, 0, "The clock is running at %s times real time",
                    amount_text(call->request.number).text);
}

static bool grant(Seat *seat, Call *call, Status *status)
{
    switch (call->request.kind) {
    case REQUEST_UNDO:
        return step(seat, call, status, PATCH_UNDO);
    case REQUEST_REDO:
        return step(seat, call, status, PATCH_REDO);
    case REQUEST_INVITE:
        return invite_grant(seat, call);
    case REQUEST_REVOKE:
        return invite_revoke(seat, call);
    case REQUEST_PLAY:
        run_clock(seat, call, status);
        return true;
    default:
        clock_stop(&status->clock);
        outline_add(call->answer, 0, "The clock is paused");
        return true;
    }
}

bool seat_grant(Seat *seat, Call *call)
{
    Status status = seat->status;
    if (!grant(seat, call, &status)) {
        store_end(seat->store, NULL, NULL);
        return false;
    }
    return seat_commit(seat, status, &call->scene.error);
}
