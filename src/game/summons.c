#include "game/summons.h"

#include "game/ground/placing.h"
#include "game/roster.h"
#include "game/settle.h"
#include "game/state/changes.h"
#include "game/teams.h"
#include "game/time/order.h"
#include "game/triggers/cues.h"

static void bind(Character *model, const Character *user, const Channel *channel)
{
    model->side = user->side;
    model->hidden = user->hidden;
    model->benched = user->benched;
    model->commander = user->commander ? user->commander : user->id;
    team_follow(model, user);
    text_set(&model->summoner, user->name);
    text_set(&model->summoned_by, channel ? channel->name : NULL);
}

bool summons_bring(Scene *scene, const Character *user, const char *name, Whole count,
                   Channel *channel)
{
    g_autoptr(Character) model = scene->editor->monster(scene->editor, name, &scene->error);
    if (!model)
        return false;
    bind(model, user, channel);
    FEW_NEW(summoned);
    if ((user->at && !map_has_room_for(scene, count)) ||
        !roster_add(scene, model, count, &summoned))
        return false;
    if (channel)
        channel->summons = true;
    scene->table->time->has_summons = true;
    g_autoptr(GPtrArray) names = list_names(&summoned.list);
    tell(scene, user, EVENT_SUMMONS, .amount = count, .thing = model->name);
    tell_names(scene->listener, names);
    if (user->benched)
        return true;
    order_seat_summons(scene->table, user, &summoned.list);
    if (table_in_fight(scene->table))
        EACH (const Character, who, &summoned.list)
            cue(scene, who, WHEN_FIGHT_STARTS, .other = 0);
    return true;
}

bool summons_is_unbound(const Table *table, const Character *who)
{
    const Character *summoner =
        who->summoner && who->summoned_by ? table_named(table, who->summoner) : NULL;
    return who->summoner && who->summoned_by &&
           !(summoner && list_find(summoner->channels, who->summoned_by));
}

static bool is_dismissed(const Table *table, const Character *who, Dismissal which)
{
    if (which == SUMMONS_ALL || summons_is_unbound(table, who) ||
        (which >= SUMMONS_FALLEN && who->down))
        return true;
    if (which < SUMMONS_RESTING)
        return false;
    const Character *summoner = table_named(table, who->summoner);
    return who->asleep || !summoner || summoner->asleep;
}

static bool keeps_any(const Table *table, const Character *summoner, const Channel *channel)
{
    EACH (const Character, who, table->characters)
        if (who->summoned_by && who->summoner && name_equal(who->summoned_by, channel->name) &&
            name_equal(who->summoner, summoner->name))
            return true;
    return false;
}

/* Returns whether there were any. */
static bool end_empty_channels(Scene *scene)
{
    bool any = false;
    EACH (const Character, who, scene->table->characters) {
        for (guint i = who->channels->len; i-- > 0;) {
            const Channel *channel = who->channels->pdata[i];
            if (!channel->summons || keeps_any(scene->table, who, channel))
                continue;
            tell(scene, who, EVENT_CHANNEL_ENDS, .thing = channel->name);
            g_ptr_array_remove_index(table_touch(scene->table, who)->channels, i);
            any = true;
        }
    }
    return any;
}

void summons_dismiss(Scene *scene, Dismissal which)
{
    Table *table = scene->table;
    for (bool changed = true; changed;) {
        changed = table->time->has_summons = false;
        for (guint i = 0; i < table->characters->len; i++) {
            Character *who = table->characters->pdata[i];
            if (who->summoner && is_dismissed(table, who, which)) {
                tell(scene, who, EVENT_SUMMONS_LEAVES);
                roster_remove(scene, who);
                changed = true;
                i--;
            } else if (who->summoner) {
                table->time->has_summons = true;
            }
        }
        changed = end_empty_channels(scene) || changed;
        settle(scene);
    }
}
