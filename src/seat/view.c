#include "command/report.h"
#include "seat/private.h"
#include "sheet/document.h"
#include "table/avatar.h"
#include "table/outlook.h"

static void add_guests(Seat *seat, View *view)
{
    view->hosting = store_hosting(seat->store);
    view->invites = store_invites(seat->store);
    EACH (const Character, who, view->characters) {
        if (who->side != SIDE_PARTY)
            continue;
        const Guest guest = {who, invite_for(view->invites, who->id),
                             store_present_elsewhere(seat->store, PRESENCE_HOST + who->id)};
        g_array_append_val(view->guests, guest);
    }
}

static int by_lead(gconstpointer one, gconstpointer other)
{
    const Whole first = (*(const Character *const *)one)->pace.strides;
    const Whole second = (*(const Character *const *)other)->pace.strides;
    return (first < second) - (first > second);
}

static void line_up(View *view)
{
    EACH (Character, who, view->characters) {
        if (who->benched)
            g_ptr_array_add(view->roll_call, who);
        if (who->pace.skill)
            g_ptr_array_add(view->runners, who);
    }
    g_ptr_array_sort(view->runners, by_lead);
}

static View *view_new(Seat *seat)
{
    enum { LOG_LINES = 150 };
    seat_begin(seat, false);
    Table *seen = table_as_seen(seat->table, seat->viewer);
    EACH (Character, who, seen->characters)
        outlook_foresee(who, table_rules(seen));
    View *view = g_new(View, 1);
    *view = (View){
        .viewer = seat->viewer,
        .world = seen->world,
        .characters = seen->characters,
        .roll_call = table_order(seen),
        .runners = g_ptr_array_new(),
        .acting = table_character(seen, seen->time->turn),
        .own = table_character(seen, seat->viewer),
        .round = seen->time->round,
        .ticks = seen->time->ticks,
        .clock = seat->status.clock,
        .log = store_log(seat->store, seat->viewer, (Range){1, seat->status.head}, LOG_LINES),
        .undo = store_move(seat->store, seat->status.head),
        .guests = g_array_new(FALSE, FALSE, sizeof(Guest)),
        .seen = seen};
    line_up(view);
    if (view->clock.running && !clock_is_running(seat))
        view->clock = (LiveClock){.speed = POINT, .remaining = TICK_MICROSECONDS};
    if (!seat_may_undo(seat, view->undo, NULL))
        g_clear_pointer(&view->undo, move_summary_free);
    seat->undo_stamp = view->undo ? view->undo->stamp : 0;
    if (seat->viewer == VIEWER_GM)
        add_guests(seat, view);
    store_end(seat->store, NULL, NULL);
    return view;
}

void view_free(View *view)
{
    if (!view)
        return;
    g_ptr_array_unref(view->roll_call);
    g_ptr_array_unref(view->runners);
    g_ptr_array_unref(view->log);
    g_array_unref(view->guests);
    g_clear_pointer(&view->invites, g_ptr_array_unref);
    move_summary_free(view->undo);
    hosting_free(view->hosting);
    table_free(view->seen);
    g_free(view);
}

const View *seat_view(Seat *seat)
{
    if (!seat->view || seat->view_is_stale) {
        view_free(seat->view);
        seat->view = view_new(seat);
        seat->view_is_stale = false;
    }
    return seat->view;
}

const Character *view_character(const View *view, Whole id)
{
    return table_character(view->seen, id);
}

Plan *view_plan(const View *view, const char *ability, const GPtrArray *unticked, GError **error)
{
    g_autoptr(GPtrArray) owners = plan_owners(view->seen, ability);
    return plan_new(view->seen, owners, ability, unticked, error);
}

GPtrArray *view_report(const View *view, const Character *who)
{
    GPtrArray *lines = texts_new();
    report_character(view->seen, table_character(view->seen, who->id), lines);
    return lines;
}

static void trait_sum_free(TraitSum *sum)
{
    g_free(sum->name);
    g_free(sum);
}

GPtrArray *seat_foresee_avatar(Seat *seat, const char *line, const char *name, GError **error)
{
    g_autoptr(Call) call = seat_rehearse(seat, line, 0, false);
    const Character *who = call->scene.table ? table_named(call->scene.table, name) : NULL;
    /* A newcomer to a fight rolls initiative last of all, with the avatar already made. */
    if (!who || (call->scene.error && call->scene.error->code != FAULT_WOULD_ROLL))
        return fail_null(error, "%s",
                         call->scene.error ? call->scene.error->message : "That makes no avatar");
    GPtrArray *sums = g_ptr_array_new_with_free_func((GDestroyNotify)trait_sum_free);
    EACH_TRAIT (trait, who) {
        const Origin origin = avatar_origin(call->scene.table->world, who, trait->name);
        TraitSum sum = {.name = g_strdup(trait->name)};
        for (Aspect aspect = ASPECT_ENDURANCE; aspect <= ASPECT_INTENSITY; aspect++) {
            sum.base[aspect] = origin.base[aspect];
            sum.stacked[aspect] = origin.stacked[aspect];
            sum.final[aspect] = *trait_aspect(trait, aspect);
        }
        g_ptr_array_add(sums, g_memdup2(&sum, sizeof sum));
    }
    return sums;
}

GPtrArray *seat_monster_names(Seat *seat)
{
    seat_begin(seat, false);
    g_autoptr(Shelf) shelf = shelf_new(seat->viewer == VIEWER_GM ? store_shelf(seat->store) : NULL);
    GPtrArray *names = shelf_monster_names(shelf, NULL);
    store_end(seat->store, NULL, NULL);
    return names ? names : texts_new();
}

Character *seat_monster(Seat *seat, const char *name)
{
    seat_begin(seat, false);
    ShelfSource *source = store_shelf(seat->store);
    g_autofree char *text = NULL;
    if (seat->viewer == VIEWER_GM)
        source->read(source, SHELF_BESTIARY, name, &text, NULL);
    store_end(seat->store, NULL, NULL);
    return text ? (Character *)record_from_text(&CHARACTER_SCHEMA, text, NULL) : NULL;
}
