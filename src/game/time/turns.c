#include "game/time/turns.h"

#include "base/ids.h"
#include "game/acts/items.h"
#include "game/roster.h"
#include "game/settle.h"
#include "game/state/changes.h"
#include "game/teams.h"
#include "game/time/expiry.h"
#include "game/time/lingering.h"
#include "game/time/order.h"
#include "game/time/tick.h"
#include "game/time/timing.h"
#include "game/triggers/allowance.h"
#include "game/triggers/answers.h"
#include "game/triggers/reactions.h"

static bool can_act(const Character *who)
{
    return who && !who->down && character_takes_part(who);
}

/* One who joined in this round is owed a turn only while placed after the marker. */
static bool is_owed(const Timeline *time, guint place, guint marker)
{
    const Whole id = g_array_index(time->order, Whole, place);
    return !ids_hold(time->served, id) &&
           (marker == time->order->len || place > marker || !ids_hold(time->joined, id));
}

/* Before the marker jumps, which must not change who is owed a turn. */
static void settle_joiners(Timeline *time)
{
    const guint marker = ids_place(time->order, time->turn);
    for (guint place = 0; place < time->order->len; place++)
        if (!is_owed(time, place, marker))
            ids_add(time->served, g_array_index(time->order, Whole, place));
    g_array_set_size(time->joined, 0);
}

static void start_turn(Scene *scene, const Character *who)
{
    Timeline *time = scene->table->time;
    ids_add(time->served, who->id);
    if (ids_hold(time->begun, who->id))
        return;
    conditions_turn_starts(scene, who);
    uses_come_back(scene->table, who, PER_ROUND);
    if (who->walked || who->running) {
        Character *rested = table_touch(scene->table, who);
        rested->walked = rested->running = 0;
    }
    cue(scene, who, WHEN_TURN_STARTS, .other = 0);
    ids_add(time->begun, who->id);
}

/* Enemies don't answer the end of a turn that was only passed over. */
static bool finish_turn(Scene *scene, Character *who, bool taken)
{
    ids_remove(scene->table->time->begun, who->id);
    ids_remove(scene->table->time->acted, who->id);
    ids_remove(scene->table->time->collaborated, who->id);
    conditions_turn_ends(scene, who);
    if (who->running)
        table_touch(scene->table, who)->running = 0;
    cue(scene, who, WHEN_TURN_ENDS, .amount = taken);
    return lingering_test(scene, who);
}

void turns_acting(Few *acting, const Table *table)
{
    EACH_ID (who, table, table->time->begun)
        if (who && ids_hold(table->time->served, who->id))
            few_add(acting, who);
}

bool round_is_ending(const Table *table)
{
    const guint marker = ids_place(table->time->order, table->time->turn);
    EACH_ID (who, table, table->time->order)
        if (can_act(who) && is_owed(table->time, who_at, marker))
            return false;
    return true;
}

const Character *turns_next(const Table *table)
{
    const guint marker = ids_place(table->time->order, table->time->turn);
    const Character *first = NULL;
    EACH_ID (who, table, table->time->order) {
        if (can_act(who) && is_owed(table->time, who_at, marker))
            return who;
        first = first || !can_act(who) ? first : who;
    }
    return table_in_fight(table) && table_rules(table)->initiative == INITIATIVE_ONCE ? first
                                                                                      : NULL;
}

bool turn_is_to_come(const Table *table, const Character *who)
{
    return can_act(who) && is_owed(table->time, ids_place(table->time->order, who->id),
                                   ids_place(table->time->order, table->time->turn));
}

static bool finish_turns(Scene *scene)
{
    reactions_lapse_older(scene->table);
    FEW_NEW(acting);
    turns_acting(&acting, scene->table);
    EACH (Character, who, &acting.list)
        if (!finish_turn(scene, who, true))
            return false;

    /* One who joins its kind, or gets up, during their turn has had that turn. */
    FEW_NEW(band);
    if (acting.list.len > 0)
        order_band(&band, scene->table, acting.list.pdata[0]);
    EACH (const Character, member, &band.list)
        if (can_act(member))
            ids_add(scene->table->time->served, member->id);
    return triggers_answer_if_due(scene);
}

static bool give_marker(Scene *scene, const Character *who)
{
    Timeline *time = scene->table->time;
    FEW_NEW(band);
    order_band(&band, scene->table, who);
    const bool extra = ids_hold(time->served, who->id);
    time->turn = who->id;
    timing_note_turn(scene, who);
    tell(scene, who, EVENT_TURN);
    EACH (const Character, member, &band.list)
        if (member == who || (!extra && can_act(member) && !ids_hold(time->served, member->id)))
            start_turn(scene, member);
    return triggers_answer_if_due(scene);
}

static bool anyone_is_acting(const Table *table)
{
    EACH_ID (who, table, table->time->begun)
        if (can_act(who) && ids_hold(table->time->served, who->id))
            return true;
    return false;
}

/* One who falls as its turn starts loses it. */
static bool give_turn(Scene *scene, const Character *who)
{
    if (!give_marker(scene, who))
        return false;
    if (anyone_is_acting(scene->table))
        return true;
    scene->table->time->turn = 0;
    return finish_turns(scene);
}

/* One who stands up as the marker passes takes that turn. */
static bool skip_turn(Scene *scene, Character *who)
{
    const Whole id = who->id;
    if (who->hidden && !who->down)
        tell(scene, who, EVENT_HIDDEN_TURN);

    start_turn(scene, who);
    if (!triggers_answer_if_due(scene))
        return false;
    who = table_character(scene->table, id);
    if (can_act(who))
        return give_turn(scene, who);
    if (who && who->down && !who->dead && who->side == SIDE_PARTY)
        tell(scene, who, EVENT_DOWN_TURN);
    return !who || (finish_turn(scene, who, false) && triggers_answer_if_due(scene));
}

/* Gives the marker to the first who is owed a turn and can take it, or else to nobody. */
static bool pass_marker(Scene *scene)
{
    Timeline *time = scene->table->time;
    const Whole last = time->turn;
    guint length = 0;
    time->turn = 0;
    /* It starts over if a trigger has put a summons into the order. */
    while (!time->turn && length != time->order->len) {
        const guint marker = ids_place(time->order, last);
        length = time->order->len;
        for (guint place = 0; place < length && length == time->order->len && !time->turn;
             place++) {
            Character *who =
                table_character(scene->table, g_array_index(time->order, Whole, place));
            if (who && !who->benched && is_owed(time, place, marker) &&
                !(can_act(who) ? give_turn(scene, who) : skip_turn(scene, who)))
                return false;
        }
    }
    return true;
}

void turns_forget(Timeline *time)
{
    g_array_set_size(time->served, 0);
    g_array_set_size(time->begun, 0);
    g_array_set_size(time->acted, 0);
    g_array_set_size(time->collaborated, 0);
    g_array_set_size(time->joined, 0);
}

static bool open_round(Scene *scene)
{
    turns_forget(scene->table->time);
    cue(scene, NULL, WHEN_ROUND_STARTS, .other = 0);
    if (!triggers_answer_if_due(scene))
        return false;
    bool anyone = false;
    EACH (const Character, who, scene->table->characters)
        anyone = anyone || can_act(who);
    if (anyone && !pass_marker(scene))
        return false;
    if (!scene->table->time->turn)
        tell(scene, NULL, EVENT_NOBODY_CAN_ACT);
    return true;
}

static bool start_fight(Scene *scene)
{
    g_autoptr(GPtrArray) standing = table_order(scene->table);
    scene->table->time->fights++;
    scene->table->time->round = 1;
    if (!order_lay_out(scene, standing))
        return false;
    tell(scene, NULL, EVENT_FIGHT_BEGINS);
    cue(scene, NULL, WHEN_FIGHT_STARTS, .other = 0);
    return triggers_answer_if_due(scene) && open_round(scene);
}

static bool next_round(Scene *scene)
{
    Table *table = scene->table;
    table->time->round++;
    tell(scene, NULL, EVENT_ROUND, .amount = table->time->round,
         .ticks = !scene->live); /* after its tick */
    if (!scene->live && !tick_once(scene))
        return false;
    if (roster_admit_arrivals(scene) && !(order_seat_newcomers(scene) && triggers_answer(scene)))
        return false;
    if (table_rules(table)->initiative == INITIATIVE_EACH_ROUND) {
        g_autoptr(GPtrArray) standing = table_order(table);
        EACH (Character, who, standing)
            table_touch(table, who)->initiative = UNSET;
        if (!order_lay_out(scene, standing))
            return false;
    }
    return open_round(scene);
}

static bool go_on(Scene *scene)
{
    return pass_marker(scene) && (scene->table->time->turn || next_round(scene));
}

/* Of those who share a turn, the marker is on the first one standing. */
static void keep_marker_standing(Table *table)
{
    FEW_NEW(acting);
    turns_acting(&acting, table);
    for (guint i = acting.list.len; i-- > 0;)
        if (can_act(acting.list.pdata[i]))
            table->time->turn = ((const Character *)acting.list.pdata[i])->id;
}

/* Whether everyone in the scene has a place in the order, and nobody else has. */
static bool order_is_whole(const Table *table)
{
    guint present = 0;
    EACH (const Character, who, table->characters) {
        if (!who->benched && who->initiative == UNSET)
            return false;
        present += !who->benched;
    }
    return present == table->time->order->len && !table->roster_changed;
}

/* A player can do this by sending a summons away, and may no more look ahead than with `next`. */
static bool pass_from_the_absent(Scene *scene)
{
    return (scene->actor == VIEWER_GM || past_preview(scene, "ends the turn of one who leaves")) &&
           finish_turns(scene) && go_on(scene);
}

static bool settle_order(Scene *scene)
{
    Table *table = scene->table;
    GArray *order = table->time->order;
    const bool whole = order_is_whole(table);
    table->roster_changed = false;
    if (table_in_fight(table)) {
        if (!whole && !(order_seat_newcomers(scene) && triggers_answer_if_due(scene)))
            return false;
        keep_marker_standing(table);
        const Character *acting = table_character(table, table->time->turn);
        if (table->time->turn && (!acting || acting->benched) && !pass_from_the_absent(scene))
            return false;
    }
    for (guint place = order->len; !whole && place-- > 0;) {
        const Character *who = table_character(table, g_array_index(order, Whole, place));
        if ((!who || who->benched) && g_array_index(order, Whole, place) != table->time->turn)
            g_array_remove_index(order, place);
    }
    return true;
}

/* Triggers may bring or take away yet more. */
bool turns_settle(Scene *scene)
{
    settle(scene);
    do {
        if (!settle_order(scene) || !triggers_answer(scene))
            return false;
    } while (scene->table->roster_changed);
    return true;
}

/* Looking ahead would show a player what secrets are about to do. */
static bool may_end_turn(Scene *scene, const char *preview)
{
    if (scene->actor == VIEWER_GM)
        return true;
    const Character *acting = table_character(scene->table, scene->table->time->turn);
    return ((acting && character_answers_to(acting, scene->actor)) ||
            refuse(scene, "It isn't your turn")) &&
           past_preview(scene, "%s", preview);
}

bool play_next(Scene *scene, Character *who G_GNUC_UNUSED, const Act *act G_GNUC_UNUSED)
{
    if (!may_end_turn(scene, "ends your turn"))
        return false;
    if (table_in_fight(scene->table))
        return finish_turns(scene) && go_on(scene);
    if (scene->table->characters->len == 0)
        return refuse(scene, "Nobody is at the table yet: add someone, or load starter");
    return start_fight(scene);
}

bool play_delay(Scene *scene, Character *who, const Act *act)
{
    Table *table = scene->table;
    const Character *other = table_character(table, act->other);
    if (!may_end_turn(scene, "delays your turn"))
        return false;
    FEW_NEW(acting);
    turns_acting(&acting, table);
    if (!who || !g_ptr_array_find(&acting.list, who, NULL))
        return refuse(scene, "Only the one whose turn it is can delay");
    settle_joiners(table->time);
    if (other && (other->benched || ids_hold(table->time->served, other->id)))
        return refuse(scene, "%s has no turn still to come in this round", other->name);
    EACH (const Character, member, &acting.list)
        ids_remove(table->time->served, member->id);
    order_move(table, who, other, true);
    tell(scene, who, other ? EVENT_DELAYS_AFTER : EVENT_DELAYS, .other = mention(other));
    return go_on(scene);
}

bool play_turn(Scene *scene, Character *who, const Act *act)
{
    if (!table_in_fight(scene->table))
        return refuse(scene, "There are no turns outside a fight: next starts one");
    if (!character_in_sight(who))
        return refuse(scene, "%s is %s", who->name,
                      who->benched ? "benched" : "hidden: reveal it first");
    settle_joiners(scene->table->time);
    if (!finish_turns(scene))
        return false;
    who = table_character(scene->table, act->who);
    return !who || give_marker(scene, who);
}

bool fight_is_decided(const Table *table)
{
    bool contested = false;
    bool fallen = false;
    bool present[] = {[SIDE_PARTY] = false, [SIDE_FOE] = false};
    EACH (const Character, who, table->characters) {
        fallen = fallen || (!who->benched && (who->down || who->yielded));
        present[who->side] = present[who->side] || character_holds_the_field(table, who);
    }
    last_team_standing(table, &contested);
    return table_in_fight(table) && !contested &&
           (fallen || (present[SIDE_PARTY] && present[SIDE_FOE]));
}
