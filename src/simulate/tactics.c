#include "simulate/tactics.h"

#include "game/triggers/reactions.h"
#include "simulate/means.h"
#include "simulate/reserves.h"
#include "simulate/shots.h"
#include "simulate/teamwork.h"

/* A guard that gave out early would be no guard, so it is planned for this much longer. */
static const double GUARD_RESERVE = 1.5;
/* What is left of an act's worth if a channel must go to pay for it. */
static const double AFTER_OVERLOAD = 0.6;
/* And if its user comes off worse: that is still better than standing idle. */
static const double AFTER_BACKFIRE = 0.05;
/* Of two acts that are worth the same, this favours the cheaper. */
static const double THRIFT = 1e-6;

/* One option, as things stand. */
typedef struct {
    const UseOption *option;
    double worth;
    Means means;
} Weight;

Choice choice_new(void)
{
    return (Choice){.targets = ids_new(),
                    .pushes = g_array_new(FALSE, FALSE, sizeof(Push)),
                    .members = g_array_new(FALSE, FALSE, sizeof(Partner)),
                    .weights = g_array_new(FALSE, FALSE, sizeof(Weight))};
}

void choice_clear(Choice *choice)
{
    g_array_unref(choice->targets);
    g_array_unref(choice->pushes);
    g_array_unref(choice->members);
    g_array_unref(choice->weights);
}

const Channel *tactics_relief(const Character *who)
{
    for (guint i = who->channels->len; i-- > 0;)
        EACH (const Stat, stat, who->stats)
            if (stat_excess(stat) > 0 && character_reserved(who, who->channels->pdata[i], stat) > 0)
                return who->channels->pdata[i];
    return NULL;
}

bool tactics_drops(const Table *table, const Character *who, const Channel *channel)
{
    EACH (const char, name, channel->targets) {
        const Character *target = table_named(table, name);
        if (target && !target->down && !target->benched)
            return false;
    }
    /* One whose target saved has none left, and does nothing. */
    const Ability *ability = channel_ability(who, channel);
    return !channel->summons && ability_reach(ability) != REACH_SELF &&
           (channel->targets->len > 0 || ability_test(ability));
}

static bool attacks_with(const Repertoire *repertoire, const Trait *trait)
{
    if (!repertoire->staple)
        return false;
    EACH_IN (const Push, push, repertoire->staple->pushes)
        if (g_str_equal(push->trait, trait->name))
            return true;
    return false;
}

bool tactics_guard(const Situation *situation, const char *trait_name, Choice *choice)
{
    const Trait *trait = character_trait(situation->who, trait_name);
    const double ticks = GUARD_RESERVE * MAX(situation->horizon, USUAL_ROUNDS);
    const Effort held = trait->selected;
    if (situation->who->down || trait->disabled ||
        (held.intensity > 0 && effort_lasts(situation->table, trait, held) >= 2))
        return false;
    /* The burst pool of a trait that it attacks with is kept for that. */
    Whole intensity = attacks_with(situation->own, trait) ? MIN(trait->max_intensity, MOST_ENDURED)
                                                          : trait->max_intensity;
    while (intensity > 0 && effort_lasts(situation->table, trait, effort_plain(intensity)) < ticks)
        intensity--;
    g_array_append_vals(g_array_set_size(choice->pushes, 0),
                        &(Push){trait->name, effort_plain(intensity)}, 1);
    choice->act = (Act){.kind = ACT_INTENSITY, .who = situation->who->id, .pushes = choice->pushes};
    return intensity != held.intensity;
}

/* A channel that its next attack would overload isn't worth switching on. */
static bool leaves_room_to_attack(const Situation *situation, const UseOption *option)
{
    const UseOption *staple = situation->own->staple;
    EACH (const Stat, stat, situation->who->stats)
        if (staple && option->ties_up[stat_at] > option->takes[stat_at] &&
            option->ties_up[stat_at] + staple->takes[stat_at] > stat_free_bandwidth(stat))
            return false;
    return true;
}

static void aim_aside(Situation *situation, const UseOption *option, Shot *shot)
{
    const Reaction *offer = reaction_to(situation->table, situation->who, option->ability->name);
    if (offer)
        shot_answering(situation, option,
                       offer->at ? table_named(situation->table, offer->at) : NULL, shot);
    else
        shot_find(situation, option, shot);
}

/* The best that costs no turn, and is worth more than the attacks that its price would buy. */
static bool choose_aside(Situation *situation, Occasion occasion, Choice *choice)
{
    const Table *table = situation->table;
    const Character *who = situation->who;
    const UseOption *best = NULL;
    double most = 0;
    Shot shot = {.targets = choice->targets};
    EACH (const UseOption, option, situation->own->options) {
        if (option->occasion != occasion ||
            (occasion == OCCASION_REACTION && !reaction_to(table, who, option->ability->name)) ||
            !option_is_open(table, who, option))
            continue;
        const Means means = means_for(table, who, option, situation->horizon);
        if (means.overloads || (option->pushes->len > 0 && means.uses < situation->horizon) ||
            (!option->preferred && !leaves_room_to_attack(situation, option)))
            continue;
        aim_aside(situation, option, &shot);
        const double lost =
            option->preferred
                ? 0
                : staple_uses_lost(who, option, situation->own->staple, situation->horizon);
        const double gain = shot.worth + shot.to_user - lost * situation->own->threat;
        if (gain > most && !(option_is_scarce(situation, option) &&
                             is_kept_for_later(situation, option, gain, 0))) {
            best = option;
            most = gain;
        }
    }
    if (best) {
        aim_aside(situation, best, &shot);
        choice->act = shot_act(situation, best, &shot);
    }
    return best != NULL;
}

bool tactics_keep_up(Situation *situation, Choice *choice)
{
    return situation->self && choose_aside(situation, OCCASION_FREE, choice);
}

bool tactics_react(Situation *situation, Choice *choice)
{
    return situation->self && choose_aside(situation, OCCASION_REACTION, choice);
}

/* What the rest of the fight would come to: this for as long as it lasts, and then the best that
 * draws on something else. */
static double paced_worth(const GArray *weights, const Weight *weight, double rounds)
{
    const double uses = CLAMP(weight->means.uses, 1, rounds);
    double rest = 0;
    EACH_IN (const Weight, other, weights) {
        const bool apart =
            !(other->means.drawn & weight->means.drawn) &&
            (other->option->ability != weight->option->ability || weight->means.drawn);
        if (uses < rounds && apart && other != weight)
            rest =
                MAX(rest, MIN(other->worth, weight->worth) * MIN(other->means.uses, rounds - uses));
    }
    return uses * weight->worth + rest + THRIFT * weight->means.uses;
}

static const Weight *best_paced(const GArray *weights, double rounds)
{
    const Weight *best = NULL;
    double most = 0;
    EACH_IN (const Weight, weight, weights) {
        const double worth = paced_worth(weights, weight, rounds);
        const int preference = best ? weight->option->preferred - best->option->preferred : 1;
        if (preference > 0 || (preference == 0 && worth > most)) {
            best = weight;
            most = worth;
        }
    }
    return best;
}

/* Takes out those that a later fight needs more, if another act will do for now. */
static void keep_reserves(const Situation *situation, GArray *weights)
{
    double instead = 0;
    EACH_IN (const Weight, weight, weights)
        if (!option_is_scarce(situation, weight->option))
            instead = MAX(instead, weight->worth);
    for (guint i = weights->len; instead > 0 && i-- > 0;) {
        const Weight *weight = &g_array_index(weights, Weight, i);
        if (option_is_scarce(situation, weight->option) &&
            is_kept_for_later(situation, weight->option, weight->worth, instead))
            g_array_remove_index(weights, i);
    }
}

bool tactics_act(Situation *situation, Choice *choice)
{
    const Character *who = situation->who;
    Shot shot = {.targets = choice->targets};
    const UseOption *aimed = NULL;
    g_array_set_size(choice->weights, 0);
    EACH (const UseOption, option, situation->own->options) {
        if (option->occasion != OCCASION_TURN || !option_is_open(situation->table, who, option))
            continue;
        shot_find(situation, aimed = option, &shot);
        Weight weight = {option, MAX(shot.worth + shot.to_user, AFTER_BACKFIRE * shot.worth),
                         means_for(situation->table, who, option, situation->horizon)};
        weight.worth *= weight.means.overloads ? AFTER_OVERLOAD : 1;
        if (weight.worth > 0)
            g_array_append_val(choice->weights, weight);
    }
    if (situation->waves_to_come > 0)
        keep_reserves(situation, choice->weights);
    const Weight *best = best_paced(choice->weights, situation->horizon);
    const bool has_partners = situation->own->has_occasion[OCCASION_TOGETHER];
    const UseOption *together =
        has_partners ? teamwork_find(situation, best ? best->worth : 0, choice->members, &shot)
                     : NULL;
    if (!together && best && (has_partners || best->option != aimed))
        shot_find(situation, best->option, &shot);
    if (!together && !best)
        return false;
    choice->act = shot_act(situation, together ? together : best->option, &shot);
    if (together && choice->act.kind != ACT_GO)
        choice->act = (Act){.kind = ACT_COLLAB,
                            .name = together->ability->name,
                            .members = choice->members,
                            .others = choice->act.others,
                            .space = choice->act.space};
    return true;
}
