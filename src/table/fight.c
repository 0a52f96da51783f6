#include "table/fight.h"

#include "table/conditions.h"
#include "table/settle.h"
#include "table/tick.h"

static Character *in_place(const Table *table, guint place)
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
void fight_place(Table *table, const Character *who)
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

void fight_move(Table *table, Character *who, const Character *after)
{
    leave_order(table, who);
    who->initiative = after->initiative;
    g_array_insert_val(table->time->order, place_of(table, after->id) + 1, who->id);
}

bool fight_roll_initiative(Scene *scene, Character *who)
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
        if (who->initiative == UNSET && !fight_roll_initiative(scene, who))
            return false;
        fight_place(table, who);
    }
    return true;
}

static bool can_act(const Character *who)
{
    return who && !who->down && character_in_sight(who);
}

static void skip_turn(Scene *scene, const Character *who)
{
    if (who->hidden && !who->down)
        confide(scene, "%s's moment comes, but it is hidden", who->name)->tone = TONE_ALERT;
    conditions_turn_starts(scene, who);
    conditions_turn_ends(scene, who);
}

/* Gives the marker to the first who can act from this place on. Returns whether there was one. */
static bool pass_marker(Scene *scene, guint place)
{
    Table *table = scene->table;
    for (table->time->turn = 0; place < table->time->order->len; place++) {
        const Character *who = in_place(table, place);
        if (can_act(who)) {
            table->time->turn = who->id;
            announce(scene, who, "%s's turn", who->name)->tone = TONE_TURN;
            conditions_turn_starts(scene, who);
            return true;
        }
        if (who && !who->benched)
            skip_turn(scene, who);
    }
    return false;
}

static void open_round(Scene *scene)
{
    for (guint place = 0; place < scene->table->time->order->len; place++)
        if (can_act(in_place(scene->table, place)) && pass_marker(scene, 0))
            return;
    announce(scene, NULL, "Nobody can act");
}

static bool start_fight(Scene *scene)
{
    Timeline *time = scene->table->time;
    time->fights++;
    time->round = 1;
    if (!seat_newcomers(scene))
        return false;
    announce(scene, NULL, "A fight begins: round 1")->tone = TONE_ROUND;
    open_round(scene);
    return true;
}

bool fight_next(Scene *scene)
{
    Table *table = scene->table;
    if (!table_in_fight(table))
        return start_fight(scene);
    const Character *acting = table_character(table, table->time->turn);
    if (acting)
        conditions_turn_ends(scene, acting);
    if (pass_marker(scene, table->time->turn ? place_of(table, table->time->turn) + 1 : 0))
        return true;
    table->time->round++;
    LogLine *line = announce(scene, NULL, "Round %lld", table->time->round);
    line->tone = TONE_ROUND;
    if (!scene->live && !tick_once(scene))
        return false;
    line->ticks = table->time->ticks;
    open_round(scene);
    return true;
}

bool fight_settle(Scene *scene)
{
    Table *table = scene->table;
    settle(scene);
    if (!table_in_fight(table))
        return true;
    if (!seat_newcomers(scene))
        return false;
    const Character *acting = table_character(table, table->time->turn);
    if (table->time->turn && (!acting || acting->benched) && !fight_next(scene))
        return false;
    for (guint place = table->time->order->len; place-- > 0;)
        if (!in_place(table, place) || in_place(table, place)->benched)
            g_array_remove_index(table->time->order, place);
    return true;
}

void fight_end(Scene *scene)
{
    Table *table = scene->table;
    announce(scene, NULL, table_in_fight(table) ? "The fight ends" : "The scene ends")->tone =
        TONE_ALERT;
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
}
