#include "game/time/order.h"

#include "base/ids.h"
#include "game/acts/typed.h"
#include "game/state/changes.h"
#include "game/triggers/cues.h"

bool are_kin(const Character *one, const Character *other)
{
    if (!one->numbered || !other->numbered || one->side != SIDE_FOE || other->side != SIDE_FOE ||
        *one->name != *other->name || g_strcmp0(one->summoner, other->summoner) != 0)
        return false;
    g_autofree char *kind = name_kind(one->name);
    return name_number(other->name, kind) > 0;
}

static bool share_a_turn(const Table *table, const Character *one, const Character *other)
{
    return one == other || (table_rules(table)->group_initiative && are_kin(one, other));
}

void order_band(Few *band, const Table *table, const Character *who)
{
    if (!table_rules(table)->group_initiative || who->benched) {
        few_add(band, who);
        return;
    }
    g_autoptr(GPtrArray) order = table_order(table);
    EACH (const Character, other, order)
        if (share_a_turn(table, who, other))
            few_add(band, other);
    if (!g_ptr_array_find(order, who, NULL))
        few_add(band, who);
}

static const Character *in_place(const Table *table, guint place)
{
    return table_character(table, g_array_index(table->time->order, Whole, place));
}

static bool goes_before(const Character *who, const Character *other, bool by_arrival)
{
    return who->initiative != other->initiative ? who->initiative > other->initiative
                                                : by_arrival && who->id < other->id;
}

static bool is_unseen(const Character *who)
{
    return !who || !character_in_sight(who);
}

/* Those in sight are placed by one another first, so their order tells nothing of the hidden. */
static guint place_by_initiative(const Table *table, const Character *who, bool by_arrival)
{
    const guint count = table->time->order->len;
    guint place = count;
    while (place > 0 && (is_unseen(in_place(table, place - 1)) ||
                         goes_before(who, in_place(table, place - 1), by_arrival)))
        place--;
    while (place < count && is_unseen(in_place(table, place)) &&
           !(in_place(table, place) && goes_before(who, in_place(table, place), by_arrival)))
        place++;
    return place;
}

static void insert(Table *table, const Character *who, bool by_arrival)
{
    guint place = place_by_initiative(table, who, by_arrival);
    for (guint i = 0; table_rules(table)->group_initiative && i < table->time->order->len; i++) {
        const Character *other = in_place(table, i);
        place =
            other && other->initiative == who->initiative && are_kin(who, other) ? i + 1 : place;
    }
    g_array_insert_val(table->time->order, place, who->id);
}

void order_place(Table *table, const Character *who)
{
    if (!table_in_fight(table) || who->benched)
        return;
    if (!ids_remove(table->time->order, who->id))
        ids_add(table->time->joined, who->id);
    insert(table, who, true);
}

void order_seat_summons(Table *table, const Character *summoner, const GPtrArray *summoned)
{
    GArray *order = table->time->order;
    g_autoptr(GPtrArray) all = table_order(table);
    EACH (const Character, who, all)
        if (!table_in_fight(table) && !g_ptr_array_find(GSIZE_TO_POINTER(summoned), who, NULL))
            ids_add(order, who->id);
    FEW_NEW(band);
    order_band(&band, table, summoner);
    const Character *last = band.list.pdata[band.list.len - 1];
    const guint place = MIN(ids_place(order, last->id) + 1, order->len);
    EACH (Character, who, summoned) {
        g_array_insert_val(order, place + who_at, who->id);
        who->initiative = summoner->initiative;
        if (table_in_fight(table))
            ids_add(table->time->joined, who->id);
    }
}

/* A summons' is its summoner's; otherwise UNSET. */
static Whole initiative_inherited(const Table *table, const Character *who)
{
    const Character *summoner = who->summoner ? table_named(table, who->summoner) : NULL;
    return summoner ? summoner->initiative : UNSET;
}

static bool roll_initiative(Scene *scene, Character *who)
{
    if ((table_touch(scene->table, who)->initiative = initiative_inherited(scene->table, who)) !=
        UNSET)
        return true;
    EACH (const Character, other, scene->table->characters) {
        if (other != who && other->initiative != UNSET && share_a_turn(scene->table, who, other)) {
            who->initiative = other->initiative;
            return true;
        }
    }
    return scene_roll(scene, who->sheet->initiative_dice, FAVOUR_GOOD, &who->initiative);
}

bool order_seat_newcomers(Scene *scene)
{
    Table *table = scene->table;
    EACH (Character, who, table->characters) {
        if (who->benched || (who->initiative != UNSET && ids_hold(table->time->order, who->id)))
            continue;
        if (who->initiative == UNSET && !roll_initiative(scene, who))
            return false;
        if (!ids_hold(table->time->order, who->id))
            cue(scene, who, WHEN_FIGHT_STARTS, .other = 0);
        order_place(table, who);
    }
    return true;
}

bool order_lay_out(Scene *scene, GPtrArray *standing)
{
    g_array_set_size(scene->table->time->order, 0);
    EACH (Character, who, scene->table->characters)
        if (!who->benched && who->initiative == UNSET && !roll_initiative(scene, who))
            return false;
    EACH (const Character, who, standing)
        insert(scene->table, who, false);
    return true;
}

bool play_initiative(Scene *scene, Character *who, const Act *act)
{
    Whole initiative = act->number;
    const bool typed = initiative != UNSET && !act->amount_rolled;
    if (scene->actor != VIEWER_GM && table_in_fight(scene->table) && who->initiative != UNSET)
        return refuse(scene, "%s has an initiative for this fight, and only the GM can change it",
                      who->name);
    if (initiative != UNSET && !typed_is_allowed(scene))
        return false;
    initiative = initiative == UNSET ? initiative_inherited(scene->table, who) : initiative;
    if (initiative == UNSET &&
        !scene_roll(scene, who->sheet->initiative_dice, FAVOUR_GOOD, &initiative))
        return false;
    FEW_NEW(band);
    order_band(&band, scene->table, who);
    EACH (Character, member, &band.list) {
        table_touch(scene->table, member)->initiative = initiative;
        order_place(scene->table, member);
    }
    tell(scene, who, typed ? EVENT_INITIATIVE_TYPED : EVENT_INITIATIVE, .amount = initiative);
    return true;
}

bool play_roll_order(Scene *scene, Character *who G_GNUC_UNUSED, const Act *act G_GNUC_UNUSED)
{
    g_autoptr(GPtrArray) order = table_order(scene->table);
    g_autoptr(GArray) rolled = ids_new();
    EACH (Character, next, order) {
        if (ids_hold(rolled, next->id) ||
            (!table_in_fight(scene->table) && next->initiative != UNSET))
            continue;
        FEW_NEW(band);
        order_band(&band, scene->table, next);
        EACH (const Character, member, &band.list)
            ids_add(rolled, member->id);
        if (!play_initiative(scene, next, &(Act){.number = UNSET}))
            return false;
    }
    return true;
}

/* The first or the last in sight, so that an initiative taken from it tells nothing. */
static const Character *at_the_end(const Table *table, bool last)
{
    const Character *found = NULL;
    for (guint place = 0; place < table->time->order->len; place++)
        found =
            !is_unseen(in_place(table, place)) && (last || !found) ? in_place(table, place) : found;
    return found;
}

void order_move(Table *table, const Character *who, const Character *other, bool after)
{
    GArray *order = table->time->order;
    g_autoptr(GPtrArray) all = table_order(table);
    FEW_NEW(band);
    FEW_NEW(theirs);
    order_band(&band, table, who);
    if (other)
        order_band(&theirs, table, other);
    EACH (const Character, member, all)
        ids_add(order, member->id);
    EACH (const Character, member, &band.list)
        ids_remove(order, member->id);
    const guint count = theirs.list.len;
    const Character *edge = count > 0 ? theirs.list.pdata[after ? count - 1 : 0] : NULL;
    const Character *peer = edge ? edge : at_the_end(table, after);
    const guint place = edge ? ids_place(order, edge->id) + after : after * order->len;
    EACH (Character, member, &band.list) {
        g_array_insert_val(order, place + member_at, member->id);
        if (peer && table_in_fight(table))
            table_touch(table, member)->initiative = peer->initiative;
    }
}

bool play_move(Scene *scene, Character *who, const Act *act)
{
    const Character *other = table_character(scene->table, act->other);
    const bool after = act->kind == ACT_MOVE_AFTER;
    if (other && share_a_turn(scene->table, who, other))
        return refuse(scene, "%s can't go %s %s", who->name, after ? "after" : "before",
                      who == other ? "itself" : "one who shares its turn");
    if (who->benched || (other && other->benched))
        return refuse(scene, "%s is benched", other && !who->benched ? other->name : who->name);
    order_move(scene->table, who, other, after);
    tell(scene, who,
         after   ? EVENT_MOVED_AFTER
         : other ? EVENT_MOVED_BEFORE
                 : EVENT_MOVED_FIRST,
         .other = mention(other));
    return true;
}

bool order_has_turn(const Table *table, const Character *who)
{
    if (who->id == table->time->turn)
        return true;
    FEW_NEW(band);
    order_band(&band, table, who);
    EACH (const Character, member, &band.list)
        if (member->id == table->time->turn)
            return true;
    return false;
}
