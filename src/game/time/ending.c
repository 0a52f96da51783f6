#include "game/time/ending.h"

#include "game/acts/items.h"
#include "game/ground/laying.h"
#include "game/state/changes.h"
#include "game/summons.h"
#include "game/time/expiry.h"
#include "game/time/turns.h"
#include "game/triggers/allowance.h"
#include "game/triggers/reactions.h"

static bool leaves_at_end(const Character *who)
{
    return who->arrives ||
           (who->side == SIDE_FOE && who->extra && !who->benched && (who->down || who->numbered));
}

/* Players hear only of those whom they could see. */
static void tell_foes(Scene *scene, EventKind kind, bool unseen)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    EACH (const Character, who, scene->table->characters) {
        const bool stays = who->side == SIDE_FOE && !who->benched && !leaves_at_end(who);
        if (character_in_sight(who) != unseen &&
            (kind == EVENT_DEPART ? leaves_at_end(who) : stays))
            g_ptr_array_add(names, who->name);
    }
    if (names->len > 0)
        tell(scene, NULL, kind, .amount = names->len, .secret = unseen);
    tell_names(scene->listener, names);
}

static void stand_down(Table *table, Character *who)
{
    table_touch(table, who)->initiative = UNSET;
    who->yielded = false;
    text_set(&who->post, NULL);
    text_set(&who->post_map, NULL);
    who->benched = who->benched || who->side == SIDE_FOE;
    (table_in_fight(table) ? character_stop_fighting : character_relax)(who);
    record_reset(&who->pace.record);
    g_ptr_array_set_size(who->offers, 0);
    uses_come_back(table, who, PER_FIGHT);
}

bool play_end(Scene *scene, Character *nobody G_GNUC_UNUSED, const Act *act G_GNUC_UNUSED)
{
    Table *table = scene->table;
    tell(scene, NULL, table_in_fight(table) ? EVENT_FIGHT_ENDS : EVENT_SCENE_ENDS);
    conditions_fight_ends(scene);
    reactions_lapse(table);
    summons_settle(scene, SUMMONS_ALL);
    for (EventKind kind = EVENT_DEPART; kind <= EVENT_GO_TO_BENCH; kind++) {
        tell_foes(scene, kind, false);
        tell_foes(scene, kind, true);
    }
    EACH (Character, who, table->characters)
        if (leaves_at_end(who))
            items_gather_spoils(scene, who);
    for (guint i = table->characters->len; i-- > 0;) {
        Character *who = table->characters->pdata[i];
        (leaves_at_end(who) ? table_remove : stand_down)(table, who);
    }
    map_put_away(table);
    text_set(&table->time->encounter, NULL);
    table->time->round = table->time->turn = table->time->finish = 0;
    turns_forget(table->time);
    g_array_set_size(table->time->order, 0);
    g_ptr_array_set_size(table->time->numbers, 0);
    g_ptr_array_set_size(table->time->gone, 0);
    return true;
}
