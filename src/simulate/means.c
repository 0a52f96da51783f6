#include "simulate/means.h"

#include "game/intensity/checks.h"
#include "game/tatha/channels.h"
#include "game/triggers/allowance.h"

#include <math.h>

enum { PLENTY = 1000, STAT_BITS = 32 };

static double supply_of(const Stat *stat, double rounds)
{
    const Range dice = stat->regen_roll ? stat->regen_roll->term->bounds : (Range){0};
    const double regen =
        stat->regen_roll ? (double)(dice.least + dice.most) / 2 : (double)stat->regen;
    return (double)stat->bandwidth + MAX(regen, 0) * (rounds - 1);
}

double effort_lasts(const Table *table, const Trait *trait, Effort effort)
{
    const Amount cost = effort_cost(trait, effort, table_rules(table));
    return trait->disabled ? 0
           : cost > 0      ? (double)trait->pool[effort_pool(effort)] / (double)cost
                           : PLENTY;
}

static double times_left(const Character *who, const Ability *ability)
{
    const Allowance *allowance = ability->compiled.uses;
    const Ability *item =
        ability_is_item(ability) ? FIND(Ability, who->items, ability->name) : NULL;
    const double carried = item ? (double)item->count : ability_is_item(ability) ? 0 : PLENTY;
    return allowance && allowance->period != PER_ROUND
               ? MIN(carried, (double)ability_uses_left(who, ability))
               : carried;
}

Means means_for(const Table *table, const Character *who, const UseOption *option, double rounds)
{
    Means means = {option->channels->len > 0 ? 1 : PLENTY, 0, false};
    EACH (const Ability, link, option->chain)
        means.uses = MIN(means.uses, times_left(who, link));
    EACH (const Stat, stat, who->stats) {
        if (option->ties_up[stat_at] <= 0)
            continue;
        means.uses = MIN(means.uses, supply_of(stat, rounds) / (double)option->ties_up[stat_at]);
        means.drawn |= (guint64)(option->takes[stat_at] > 0) << stat_at % STAT_BITS;
        means.overloads |= option->ties_up[stat_at] > stat_free_bandwidth(stat);
    }
    Pool hardest = LOW;
    EACH_IN (const Push, push, option->pushes) {
        const Trait *trait = character_trait(who, push->trait);
        means.uses = MIN(means.uses, effort_lasts(table, trait, push->effort));
        hardest = MAX(hardest, effort_pool(push->effort));
    }
    means.drawn |= (guint64)(option->pushes->len > 0) << (STAT_BITS + hardest);
    return means;
}

double option_frequency(const Character *who, const UseOption *option)
{
    double uses = USUAL_ROUNDS;
    EACH (const Ability, link, option->chain)
        uses = MIN(uses, times_left(who, link));
    EACH (const Stat, stat, who->stats)
        if (option->takes[stat_at] > 0)
            uses = MIN(uses, floor(supply_of(stat, USUAL_ROUNDS) / (double)option->takes[stat_at]));
    return uses / USUAL_ROUNDS;
}

double uses_in_the_day(const Character *who, const UseOption *option)
{
    double uses = INFINITY;
    EACH (const Ability, link, option->chain) {
        const Allowance *allowance = link->compiled.uses;
        if (ability_is_item(link) || (allowance && allowance->period == PER_REST))
            uses = MIN(uses, times_left(who, link));
    }
    EACH (const Stat, stat, who->stats)
        if (option->takes[stat_at] > 0 && stat->regen <= 0 && !stat->regen_roll)
            uses = MIN(uses, floor((double)stat->bandwidth / (double)option->takes[stat_at]));
    return uses;
}

bool option_is_open(const Table *table, const Character *who, const UseOption *option)
{
    EACH (const Stat, stat, who->stats) {
        const Whole price = option->ties_up[stat_at];
        const Whole room = option->channels->len > 0 ? stat_free_bandwidth(stat) : stat->bandwidth;
        if (price > 0 && price + (stat == health_of(table, who)) > room)
            return false;
    }
    EACH (const char, name, option->channels)
        if (list_find(who->channels, name))
            return false;
    EACH_IN (const Push, push, option->pushes) {
        const Trait *trait = character_trait(who, push->trait);
        if (push->effort.intensity > trait->max_intensity ||
            effort_lasts(table, trait, push->effort) < 1 ||
            !check_can_charge(who, trait, push->effort, table_rules(table), NULL))
            return false;
    }
    EACH (const Ability, link, option->chain)
        if (times_left(who, link) < 1 || (link_at > 0 && !ability_is_allowed(who, link, NULL)))
            return false;
    return ability_can_use(table, who, option->ability, option->cost, NULL);
}

double staple_uses_lost(const Character *who, const UseOption *option, const UseOption *staple,
                        double rounds)
{
    double most = 0;
    EACH (const Stat, stat, who->stats) {
        const double price = staple ? (double)staple->takes[stat_at] : 0;
        const double spare = MAX(0, supply_of(stat, rounds) - rounds * price);
        if (price > 0)
            most = MAX(most, ((double)option->takes[stat_at] - spare) / price);
    }
    return most;
}
