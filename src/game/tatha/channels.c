#include "game/tatha/channels.h"
#include "base/limits.h"
#include "base/name.h"
#include "game/acts/influences.h"
#include "game/acts/targets.h"
#include "game/roster.h"
#include "game/triggers/allowance.h"
#include "game/triggers/cues.h"

static bool can_pay(const Ability *ability, const Stat *stat, Whole rank, GError **error)
{
    const Whole spent = ability_price(ability, tally_of(ability->instant, &stat->record), rank);
    const Whole reserved = ability_price(ability, tally_of(ability->channel, &stat->record), rank);
    if (reserved > 0 && !stat_can_reserve(stat, reserved, spent)) {
        g_autofree char *parts =
            spent ? g_strdup_printf(" (%lld + channel %lld)", spent, reserved) : g_strdup("");
        return fail(error,
                    "%s needs %lld %s%s, but only %lld is free (bandwidth %lld, channel %lld)",
                    ability->name, spent + reserved, stat->name, parts, stat_free_bandwidth(stat),
                    stat->bandwidth, stat->channel);
    }
    if (!stat_can_spend(stat, spent) && name_equal(ability->name, stat->name))
        return fail(error, "%s is spent until it recharges", ability->name);
    return stat_can_spend(stat, spent) ||
           fail(error, "%s costs %lld %s, but the bandwidth is only %lld", ability->name, spent,
                stat->name, stat->bandwidth);
}

/* An item's price may be in a stat that only its last holder had. */
static bool has_stats(const Character *who, const Ability *item, const GPtrArray *costs,
                      GError **error)
{
    EACH (const Tally, cost, costs)
        if (!character_stat(who, cost->name))
            return fail(error, "%s costs %s, and %s has none", item->name, cost->name, who->name);
    return true;
}

bool ability_can_pay(const Character *who, const Ability *ability, Whole rank, GError **error)
{
    if (ability->instant->len + ability->channel->len == 0)
        return true;
    EACH (const Stat, stat, who->stats)
        if (!can_pay(ability, stat, rank, error))
            return false;
    return !ability_is_item(ability) || (has_stats(who, ability, ability->instant, error) &&
                                         has_stats(who, ability, ability->channel, error));
}

static bool is_at_hand(const Character *who, const Ability *ability, GError **error)
{
    return ability_is_allowed(who, ability, error) &&
           (!ability_is_channeled(ability) || !list_find(who->channels, ability->name) ||
            fail(error, "%s's %s is already on", who->name, ability->name));
}

bool ability_is_ready(const Table *table, const Character *who, const Ability *ability,
                      GError **error)
{
    if (who->down && !who->dead && ability_works_down(ability))
        return is_at_hand(who, ability, error);
    return character_can_act(who, error) &&
           (!character_is_helpless(table, who) ||
            fail(error, "%s is helpless, and can use no ability", who->name)) &&
           is_at_hand(who, ability, error);
}

bool ability_can_play_itself(const Character *who, const Ability *ability, GError **error)
{
    return (!who->dead || character_can_act(who, error)) && is_at_hand(who, ability, error) &&
           ability_can_pay(who, ability, ability->rank, error);
}

bool ability_can_use(const Table *table, const Character *who, const Ability *ability, Whole rank,
                     GError **error)
{
    return ability_is_ready(table, who, ability, error) &&
           ability_can_pay(who, ability, rank, error);
}

Channel *ability_pay(Scene *scene, Character *who, const Ability *ability, Ranking ranking)
{
    const Whole rank = ranking.cost;
    tell(scene, who, ability_is_channeled(ability) ? EVENT_CHANNELS : EVENT_USES,
         .thing = ability->name, .rank = rank);
    if (ranking.rank != rank)
        tell_also(scene, PART_WORKS_AT, .ranks = {ranking.rank, rank});
    else if (rank > 1 || rank != ability->rank)
        tell_also(scene, PART_RANK, .rank = rank);
    EACH (Stat, stat, who->stats) {
        const Whole spent = ability_price(ability, tally_of(ability->instant, &stat->record), rank);
        const Whole reserved =
            ability_price(ability, tally_of(ability->channel, &stat->record), rank);
        stat_move(scene, who, stat, -spent);
        if (spent > 0)
            tell_also(scene, PART_COSTS, .stat = stat->name, .amount = spent,
                      .before = stat->bandwidth + spent, .after = stat->bandwidth);
        if (reserved > 0)
            tell_also(scene, PART_RESERVES, .stat = stat->name, .amount = reserved,
                      .after = stat_free_bandwidth(stat) - reserved);
    }
    if (ability_is_item(ability)) {
        const Whole left = --FIND(Ability, who->items, ability->name)->count;
        tell_also(scene, PART_LEFT, .amount = left);
    }
    list_remove(who->offers, ability->name);
    if (!ability_is_channeled(ability))
        return NULL;
    Channel *channel = OBTAIN(Channel, who->channels, &CHANNEL_SCHEMA, ability->name);
    channel->rank = channel->paid_rank = rank;
    return channel;
}

bool ability_ranking(const Ability *ability, const Act *act, Whole usual, Ranking *ranking,
                     GError **error)
{
    Whole variables = UNSET;
    Whole restrictions = 0;
    for (guint i = 0; act->steps && i < act->steps->len; i++) {
        const Tally *step = act->steps->pdata[i];
        const Tally *variable = FIND(Tally, ability->variables, step->name);
        const Tally *most = variable ? variable : FIND(Tally, ability->restrictions, step->name);
        if (!most || step->value > most->value)
            return fail(error, "%s takes %lld steps of %s at most", ability->name,
                        most ? most->value : 0, step->name);
        if (variable)
            variables = MAX(variables, 0) + step->value;
        else
            restrictions += step->value;
    }
    if (act->rank && variables != UNSET)
        return fail(error, "Name a rank, or variables, but not both");
    ranking->rank = act->rank ? act->rank : variables != UNSET ? 1 + variables : usual;
    ranking->cost = MAX(1, ranking->rank - restrictions);
    return ranking->cost <= MAX(usual, LIMIT_RANK) ||
           fail(error, "That is rank %lld, and the limit is %d", ranking->cost, LIMIT_RANK);
}

void tell_steps(Scene *scene, const GPtrArray *steps)
{
    for (guint i = 0; steps && i < steps->len; i++) {
        const Tally *step = steps->pdata[i];
        if (step->value > 0)
            tell_also(scene, PART_BOUGHT, .thing = step->name, .amount = step->value);
    }
}

bool play_drop(Scene *scene, Character *who, const Act *act)
{
    if (list_remove(who->channels, act->name))
        tell(scene, who, EVENT_DROPS, .thing = act->name);
    else if (list_remove(who->offers, act->name))
        tell(scene, who, EVENT_WITHDRAWS, .thing = act->name);
    else
        return refuse(scene, "%s's %s isn't on", who->name, act->name);
    return true;
}

bool play_offer(Scene *scene, Character *who, const Act *act)
{
    const Ability *ability = FIND(Ability, who->sheet->abilities, act->name);
    const Whole rank = act->rank ? act->rank : ability->rank;
    if (!may_reach_others(scene, who) ||
        !ability_can_use(scene->table, who, ability, rank, &scene->error))
        return false;
    OBTAIN(Tally, who->offers, &OFFER_SCHEMA, ability->name)->value = rank;
    g_autofree char *price = ability_price_text(ability, rank);
    tell(scene, who, EVENT_OFFERS, .thing = ability->name, .rank = rank, .text = price);
    return true;
}

bool may_reach_others(Scene *scene, const Character *who)
{
    if (scene->actor == VIEWER_GM || !who->benched)
        return true;
    return refuse(scene, "%s can reach nobody else until the GM %s", who->name,
                  who->admission == ADMISSION_NONE ? "brings them off the bench" : "accepts them");
}
