#include "game/turns.h"

#include "game/acts/lingering.h"
#include "game/conditions.h"
#include "game/settle.h"
#include "game/tick.h"

static const Character *in_place(const Table *table, guint place)
{
    return table_character(table, g_array_index(table->time->order, Whole, place));
}

/* The length of the order if the id is not in it. */
static guint place_of(const Table *table, Whole id)
{
    guint place = 0;
    while (place < table->time->order->len && g_array_index(table->time->order, Whole, place) != id)
        place++;
    return place;
}

static void leave_order(Table *table, const Character *who)
{
    const guint place = place_of(table, who->id);
    if (place < table->time->order->len)
        g_array_remove_index(table->time->order, place);
}

static bool goes_before(const Character *who, const Character *other)
{
    return who->initiative != other->initiative ? who->initiative > other->initiative
                                                : who->id < other->id;
}

static bool is_unseen(const Character *who)
{
    return !who || !character_in_sight(who);
}

/* Those in sight are placed by one another first, so their order tells nothing of the hidden. */
void turns_place(Table *table, const Character *who)
{
    if (!table_in_fight(table) || who->benched)
        return;
    leave_order(table, who);
    const guint count = table->time->order->len;
    guint place = count;
    while (place > 0 &&
           (is_unseen(in_place(table, place - 1)) || goes_before(who, in_place(table, place - 1))))
        place--;
    while (place < count && is_unseen(in_place(table, place)) &&
           !(in_place(table, place) && goes_before(who, in_place(table, place))))
        place++;
    g_array_insert_val(table->time->order, place, who->id);
}

static bool roll_initiative(Scene *scene, Character *who)
{
    return scene_roll(scene, who->initiative_roll, &who->initiative);
}

static bool seat_newcomers(Scene *scene)
{
    Table *table = scene->table;
    EACH (Character, who, table->characters) {
        if (who->benched ||
            (who->initiative != UNSET && place_of(table, who->id) < table->time->order->len))
            continue;
        if (who->initiative == UNSET && !roll_initiative(scene, who))
            return false;
        turns_place(table, who);
    }
    return true;
}

static bool can_act(const Character *who)
{
    return who && !who->down && character_in_sight(who);
}

static bool finish_turn(Scene *scene, Character *who)
{
    conditions_turn_ends(scene, who);
    return lingering_test(scene, who);
}

static bool skip_turn(Scene *scene, Character *who)
{
    if (who->hidden && !who->down)
        tell(scene, who, EVENT_HIDDEN_TURN);
    conditions_turn_starts(scene, who);
    return finish_turn(scene, who);
}

/* Gives the marker to the first who can act from this place on. Returns whether there was one. */
static bool pass_marker(Scene *scene, guint place)
{
    Table *table = scene->table;
    for (table->time->turn = 0; place < table->time->order->len; place++) {
        const Character *who = in_place(table, place);
        if (can_act(who)) {
            table->time->turn = who->id;
            tell(scene, who, EVENT_TURN);
            conditions_turn_starts(scene, who);
            return true;
        }
        if (who && !who->benched && !skip_turn(scene, table_character(table, who->id)))
            return true;
    }
    return false;
}

static void open_round(Scene *scene)
{
    for (guint place = 0; place < scene->table->time->order->len; place++)
        if (can_act(in_place(scene->table, place)) && pass_marker(scene, 0))
            return;
    tell(scene, NULL, EVENT_NOBODY_CAN_ACT);
}

static bool start_fight(Scene *scene)
{
    Timeline *time = scene->table->time;
    time->fights++;
    time->round = 1;
    if (!seat_newcomers(scene))
        return false;
    tell(scene, NULL, EVENT_FIGHT_BEGINS);
    open_round(scene);
    return !scene->error;
}

static bool next_turn(Scene *scene)
{
    Table *table = scene->table;
    if (!table_in_fight(table))
        return start_fight(scene);
    Character *acting = table_character(table, table->time->turn);
    if (acting && !finish_turn(scene, acting))
        return false;
    if (pass_marker(scene, table->time->turn ? place_of(table, table->time->turn) + 1 : 0))
        return !scene->error;
    table->time->round++;
    tell(scene, NULL, EVENT_ROUND, .amount = table->time->round,
         .ticks = !scene->live); /* after its tick */
    if (!scene->live && !tick_once(scene))
        return false;
    open_round(scene);
    return !scene->error;
}

bool turns_settle(Scene *scene)
{
    Table *table = scene->table;
    settle(scene);
    if (!table_in_fight(table))
        return true;
    if (!seat_newcomers(scene))
        return false;
    const Character *acting = table_character(table, table->time->turn);
    if (table->time->turn && (!acting || acting->benched) && !next_turn(scene))
        return false;
    for (guint place = table->time->order->len; place-- > 0;)
        if (!in_place(table, place) || in_place(table, place)->benched)
            g_array_remove_index(table->time->order, place);
    return true;
}

bool play_next(Scene *scene, Character *who G_GNUC_UNUSED, const Act *act G_GNUC_UNUSED)
{
    if (scene->actor != VIEWER_GM && scene->table->time->turn != scene->actor)
        return refuse(scene, "It isn't your turn");
    /* Looking ahead would show what secrets are about to do. */
    if (scene->actor != VIEWER_GM && !past_preview(scene, "ends your turn"))
        return false;
    if (scene->table->characters->len == 0 && !table_in_fight(scene->table))
        return refuse(scene, "Nobody is at the table yet: add someone, or load starter");
    return next_turn(scene);
}

bool play_initiative(Scene *scene, Character *who, const Act *act)
{
    who->initiative = act->number;
    if (act->number == UNSET && !roll_initiative(scene, who))
        return false;
    turns_place(scene->table, who);
    tell(scene, who, EVENT_INITIATIVE, .amount = who->initiative);
    return true;
}

bool play_roll_order(Scene *scene, Character *who G_GNUC_UNUSED, const Act *act G_GNUC_UNUSED)
{
    g_autoptr(GPtrArray) order = table_order(scene->table);
    EACH (Character, next, order)
        if ((table_in_fight(scene->table) || next->initiative == UNSET) &&
            !play_initiative(scene, next, &(Act){.number = UNSET}))
            return false;
    return true;
}

bool play_move(Scene *scene, Character *who, const Act *act)
{
    Table *table = scene->table;
    const Character *other = table_character(table, act->other);
    if (!table_in_fight(table))
        return refuse(scene, "There is no order to change outside a fight: next starts one");
    if (who == other)
        return refuse(scene, "%s can't go after itself", who->name);
    if (who->benched || other->benched)
        return refuse(scene, "%s is benched", who->benched ? who->name : other->name);
    leave_order(table, who);
    who->initiative = other->initiative;
    g_array_insert_val(table->time->order, place_of(table, other->id) + 1, who->id);
    tell(scene, who, EVENT_MOVED_AFTER, .other = mention(other));
    return true;
}

bool play_end(Scene *scene, Character *nobody G_GNUC_UNUSED, const Act *act G_GNUC_UNUSED)
{
    Table *table = scene->table;
    tell(scene, NULL, table_in_fight(table) ? EVENT_FIGHT_ENDS : EVENT_SCENE_ENDS);
    conditions_fight_ends(scene);
    for (guint i = table->characters->len; i-- > 0;) {
        Character *who = table->characters->pdata[i];
        who->initiative = UNSET;
        who->benched = who->benched || who->side == SIDE_FOE;
        character_relax(who);
        record_reset(&who->pace.record);
        g_ptr_array_set_size(who->offers, 0);
        if (who->side == SIDE_FOE && (who->down || who->numbered))
            g_ptr_array_remove_index(table->characters, i);
    }
    table->time->round = table->time->turn = 0;
    g_array_set_size(table->time->order, 0);
    g_ptr_array_set_size(table->time->numbers, 0);
    return true;
}
