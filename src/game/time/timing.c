#include "game/time/timing.h"

#include "base/ids.h"
#include "game/time/order.h"

static Timing timing_of(const Table *table, const Character *who, bool spends_turn)
{
    if (!order_has_turn(table, who))
        return TIMING_OUT_OF_TURN;
    if (spends_turn && ids_hold(table->time->collaborated, who->id))
        return TIMING_COLLABORATED;
    return spends_turn && ids_hold(table->time->acted, who->id) ? TIMING_SECOND_ACT : TIMING_DUE;
}

void timing_note_act(Scene *scene, const Character *who, bool spends_turn)
{
    if (!table_in_fight(scene->table))
        return;
    scene->timing = timing_of(scene->table, who, spends_turn);
    if (spends_turn && scene->timing == TIMING_DUE)
        ids_add(scene->table->time->acted, who->id);
}

void timing_note_collaboration(Scene *scene, const Character *who)
{
    Timeline *time = scene->table->time;
    if (!table_in_fight(scene->table))
        return;
    if (order_has_turn(scene->table, who))
        timing_note_act(scene, who, true);
    else if (!ids_hold(time->served, who->id))
        ids_add(time->collaborated, who->id);
}

void timing_note_turn(Scene *scene, const Character *who)
{
    if (ids_hold(scene->table->time->collaborated, who->id))
        scene->timing = TIMING_COLLABORATED;
}
