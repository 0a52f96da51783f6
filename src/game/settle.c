#include "game/settle.h"

#include "game/acts/items.h"
#include "game/ground/laying.h"
#include "game/ground/placing.h"
#include "game/intensity/chase.h"
#include "game/reports.h"
#include "game/tatha/groups.h"
#include "game/time/expiry.h"

static void settle_down(Scene *scene, Character *who)
{
    const bool down = who->health == HEALTH_DOWN;
    if (down != who->down)
        report_fall(scene, who, down);
    who->down = down;
    if (!down)
        return;
    Stat *health = character_stat(who, table_rules(scene->table)->health);
    if (who->dead && health)
        health->bandwidth = 0;
    (table_in_fight(scene->table) ? character_stop_fighting : character_relax)(who);

    if (who->offers->len > 0)
        g_ptr_array_set_size(who->offers, 0);
}

/* A channel that no choice of its owner's could keep. */
static Channel *untenable_channel(const Character *who)
{
    EACH (Channel, channel, who->channels) {
        const Ability *ability = channel_ability(who, channel);
        if (who->down || !ability || channel->broken)
            return channel;
        EACH (const Stat, stat, who->stats)
            if (!stat_can_spend(stat, character_reserved(who, channel, stat)))
                return channel;
    }
    return NULL;
}

static const Stat *overloaded_stat(const Character *who)
{
    EACH (const Stat, stat, who->stats)
        if (stat_excess(stat) > 0)
            return stat;
    return NULL;
}

static Channel *newest_channel_on(const Character *who, const Stat *stat)
{
    for (guint i = who->channels->len; stat && i-- > 0;)
        if (character_reserved(who, who->channels->pdata[i], stat) > 0)
            return who->channels->pdata[i];
    return NULL;
}

/* Ending a channel can lower a maximum, which can break another, so it goes one at a time. */
static void settle_channels(Scene *scene, Character *who)
{
    const Settings *rules = table_rules(scene->table);
    for (;;) {
        character_derive(who, rules);
        settle_down(scene, who);
        Channel *ending = untenable_channel(who);
        if (!ending && rules->overload == OVERLOAD_NEWEST)
            ending = newest_channel_on(who, overloaded_stat(who));
        if (!ending)
            return;
        if (!ending->broken)
            tell(scene, who, who->down ? EVENT_CHANNEL_ENDS : EVENT_CHANNEL_BREAKS,
                 .thing = ending->name);
        g_ptr_array_remove(who->channels, ending);
    }
}

static void settle_overload(Scene *scene, Character *who)
{
    const Stat *stat = overloaded_stat(who);
    if (stat && !who->overloaded)
        tell(scene, who, EVENT_OVERLOADED, .stat = stat->name, .amount = stat->channel,
             .total = stat->bandwidth);
    else if (!stat && who->overloaded && !who->down)
        tell(scene, who, EVENT_RELIEVED);
    who->overloaded = stat != NULL;
}

/* A summons that a file brings has only its summoner's name. */
static void settle_summons(Table *table, Character *who)
{
    const Character *summoner = who->summoner ? table_named(table, who->summoner) : NULL;
    table->time->has_summons = table->time->has_summons || who->summoner;
    who->commander = !summoner ? 0 : summoner->commander ? summoner->commander : summoner->id;
}

static void settle_references(Character *who)
{
    for (guint i = who->offers->len; i-- > 0;) {
        const Tally *offer = who->offers->pdata[i];
        if (!list_find(who->sheet->abilities, offer->name))
            g_ptr_array_remove_index(who->offers, i);
    }
    if (who->pace.skill && !character_trait(who, who->pace.skill))
        record_reset(&who->pace.record);
}

/* Whether anyone has what ties it to another, or to the clock. */
static bool any_has_ties(const Table *table)
{
    EACH (const Character, who, table->characters)
        if (who->channels->len + who->conditions->len > 0)
            return true;
    return false;
}

void settle(Scene *scene)
{
    Table *table = scene->table;
    if (!table->unsettled)
        return;
    const bool tied = any_has_ties(table);
    do {
        EACH (Character, who, table->characters)
            if (who->unsettled)
                settle_channels(scene, who);
    } while (tied && collaborations_settle(scene));
    EACH (Character, who, table->characters) {
        if (!who->unsettled)
            continue;
        settle_overload(scene, who);
        settle_references(who);
        settle_summons(table, who);
        items_settle(who);
    }
    if (tied)
        conditions_settle(scene);
    chase_settle(scene);
    layers_settle(scene);
    places_settle(scene);
    EACH (Character, who, table->characters)
        who->unsettled = false;
    table->unsettled = false;
}
