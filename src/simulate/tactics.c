#include "simulate/tactics.h"

#include "base/ids.h"
#include "base/limits.h"
#include "game/acts/damage.h"
#include "game/tatha/channels.h"
#include "game/teams.h"

enum {
    TURNS_OF_STRAIN = 3, /* it goes above an ability's own rank only if it could this often */
    TICKS_OF_EFFORT = 4, /* and likewise pushes a trait */
    TICKS_OF_GUARD = 10,
    USUAL_HEALS_BELOW = 33,
    USUAL_CROWD = 2,
};
/* A point of healing for one who is about to fall, in points of harm. */
static const double HEALING_WORTH = 1.5;

/* Somebody that a option could reach. */
typedef struct {
    const Character *who;
    const Repertoire *repertoire;
    double left, missing; /* of its health */
} PossibleTarget;

typedef struct {
    PossibleTarget all[LIMIT_COMBATANTS];
    guint count;
} PossibleTargets;

/* Allies who are down count, as they can be healed. */
static void gather(const Situation *situation, bool allies, PossibleTargets *prospects)
{
    prospects->count = 0;
    EACH (const Character, who, situation->table->characters) {
        if (are_allies(who, situation->who) != allies || (allies ? who->dead : who->down) ||
            !character_takes_part(who))
            continue;
        const Stat *health = health_of(situation->table, who);
        prospects->all[prospects->count++] =
            (PossibleTarget){who, cast_part(situation->cast, who->id)->repertoire,
                             health ? (double)(health->bandwidth + who->temp) : (double)LIMIT_STAT,
                             health ? (double)(health->max - health->bandwidth) : 0};
    }
}

const Channel *tactics_relief(const Character *who)
{
    for (guint i = who->channels->len; i-- > 0;)
        EACH (const Stat, stat, who->stats)
            if (stat_excess(stat) > 0 && character_reserved(who, who->channels->pdata[i], stat) > 0)
                return who->channels->pdata[i];
    return NULL;
}

bool tactics_drops(const Situation *situation, const Channel *channel)
{
    EACH (const char, name, channel->targets) {
        const Character *target = table_named(situation->table, name);
        if (target && !target->down && !target->benched)
            return false;
    }
    /* One whose target saved has none left, and does nothing. */
    return ability_reach(channel_ability(situation->who, channel)) != REACH_SELF &&
           (channel->targets->len > 0 || ability_test(channel_ability(situation->who, channel)));
}

static bool can_sustain(const Situation *situation, const Trait *trait, Effort effort, Ticks ticks)
{
    return !trait->disabled && effort_cost(trait, effort, table_rules(situation->table)) <=
                                   trait->pool[effort_pool(effort)] / ticks;
}

bool tactics_guard(const Situation *situation, const char *trait_name, Act *act)
{
    const Trait *trait = character_trait(situation->who, trait_name);
    if (situation->who->down || trait->selected.intensity > 0)
        return false;
    for (Whole intensity = MOST_ENDURED; intensity >= STEADY_INTENSITY;
         intensity -= STEADY_INTENSITY) {
        const Push push = {trait->name, effort_plain(MIN(intensity, trait->max_intensity))};
        if (!can_sustain(situation, trait, push.effort, TICKS_OF_GUARD))
            continue;
        g_array_append_val(g_array_set_size(situation->pushes, 0), push);
        *act = (Act){.kind = ACT_INTENSITY, .who = situation->who->id, .pushes = situation->pushes};
        return true;
    }
    return false;
}

/* It never overloads itself, or spends its last health. `kept_back` may be NULL. */
static bool can_afford(const Situation *situation, const UseOption *option, const Whole *kept_back)
{
    const Character *who = situation->who;
    EACH (const Stat, stat, who->stats) {
        const Whole price = option->spends[stat_at] * (option->strained ? TURNS_OF_STRAIN : 1);
        if (price > 0 && price + (kept_back ? kept_back[stat_at] : 0) +
                                 (stat == health_of(situation->table, who)) >
                             stat_free_bandwidth(stat))
            return false;
    }
    EACH (const char, name, option->channels)
        if (list_find(who->channels, name))
            return false;
    EACH_IN (const Push, push, option->pushes) {
        const Trait *trait = character_trait(who, push->trait);
        if (push->effort.intensity > trait->max_intensity ||
            !can_sustain(situation, trait, push->effort, TICKS_OF_EFFORT))
            return false;
    }
    return ability_can_use(situation->table, who, option->ability, option->cost, NULL);
}

static bool is_falling(const Situation *situation, const PossibleTarget *ally)
{
    const Whole set = situation->who->sheet->tactics.heals_below;
    const double below = set == UNSET ? USUAL_HEALS_BELOW : (double)set;
    const double health = ally->left - (double)ally->who->temp;
    return below > 0 && health * 100 <= below * (health + ally->missing);
}

/* In points of harm. Taking a share of an enemy's health is worth that share of one of its turns.
 */
static double worth_on(const Situation *situation, const UseOption *option,
                       const PossibleTarget *prospect)
{
    const Expectation *expectation = &option->expected[prospect->repertoire->index];
    const double threat = MAX(prospect->repertoire->threat, 1);
    const bool news = !option->inflicts || !list_find(prospect->who->conditions, option->inflicts);
    const double sway = news && !prospect->who->down ? expectation->sway * threat : 0;
    if (!option->helps) {
        const double harm =
            MIN(expectation->harm + (news ? expectation->lasting : 0), prospect->left);
        return harm + (threat * harm + sway * (prospect->left - harm)) / prospect->left;
    }
    if (expectation->healing <= 0 || !is_falling(situation, prospect) ||
        (expectation->shields && (prospect->who->temp > 0 || prospect->who->down)))
        return sway;
    return sway + HEALING_WORTH * MIN(expectation->healing, prospect->missing) +
           (prospect->who->down ? threat : 0);
}

/* Higher comes first. */
static double priority_of(const Situation *situation, const UseOption *option,
                          const PossibleTarget *prospect, double worth)
{
    const Expectation *expectation = &option->expected[prospect->repertoire->index];
    if (option->helps)
        return worth / (1 + prospect->left);
    switch (situation->who->sheet->tactics.target) {
    case AIM_STRONGEST:
        return prospect->repertoire->threat + 1 / (1 + prospect->left);
    case AIM_FIRST:
        return -(double)ids_place(situation->table->time->order, prospect->who->id);
    case AIM_RANDOM:
        return (double)((guint64)(situation->whim + prospect->who->id) *
                            (guint64)(situation->whim + prospect->who->id) * 0x9e3779b97f4a7c15U >>
                        40);
    default:
        return expectation->harm > 0 ? expectation->harm / prospect->left : worth * prospect->left;
    }
}

static guint most_targets(const Situation *situation, const UseOption *option)
{
    const Whole crowd = situation->who->sheet->tactics.crowd;
    if (ability_reach(option->ability) >= REACH_ALLIES)
        return LIMIT_COMBATANTS;
    return option->ability->targets != REACH_ANY ? 1 : crowd == UNSET ? USUAL_CROWD : (guint)crowd;
}

/* What it is worth on its best targets, whose ids go in `chosen` unless that is NULL. */
static double aim(const Situation *situation, const UseOption *option,
                  const PossibleTargets *prospects, GArray *chosen)
{
    const bool on_self = ability_reach(option->ability) == REACH_SELF;
    double worths[LIMIT_COMBATANTS];
    double priorities[LIMIT_COMBATANTS];
    for (guint i = 0; i < prospects->count; i++) {
        const PossibleTarget *prospect = &prospects->all[i];
        worths[i] =
            on_self && prospect->who != situation->who ? 0 : worth_on(situation, option, prospect);
        priorities[i] = priority_of(situation, option, prospect, worths[i]);
    }
    double total = 0;
    for (guint left = most_targets(situation, option); left > 0; left--) {
        guint best = prospects->count;
        for (guint i = 0; i < prospects->count; i++)
            if (worths[i] > 0 && (best == prospects->count || priorities[i] > priorities[best]))
                best = i;
        if (best == prospects->count)
            break;
        total += worths[best];
        worths[best] = 0;
        if (chosen)
            g_array_append_val(chosen, prospects->all[best].who->id);
    }
    return total;
}

static bool take(const Situation *situation, const UseOption *option,
                 const PossibleTargets *prospects, Act *act)
{
    const Reach reach = ability_reach(option->ability);
    const bool worthwhile =
        aim(situation, option, prospects, g_array_set_size(situation->targets, 0)) > 0;
    *act =
        use_option_act(option, situation->who->id, reach >= REACH_SELF ? NULL : situation->targets);
    return worthwhile;
}

static bool is_upkeep(const UseOption *option)
{
    return option->helps && ability_is_channeled(option->ability);
}

bool tactics_keep_up(const Situation *situation, const UseOption *option, Act *act)
{
    if (!is_upkeep(option))
        return false;
    const Repertoire *own = cast_part(situation->cast, situation->who->id)->repertoire;
    if (!can_afford(situation, option, option->preferred ? NULL : own->kept_back))
        return false;
    PossibleTargets allies;
    gather(situation, true, &allies);
    return take(situation, option, &allies, act);
}

bool tactics_act(const Situation *situation, Act *act)
{
    PossibleTargets sides[2];
    bool gathered[] = {false, false};
    const UseOption *best = NULL;
    double most = 0;
    EACH (const UseOption, option,
          cast_part(situation->cast, situation->who->id)->repertoire->options) {
        if (is_upkeep(option) || (best && best->preferred && !option->preferred))
            continue;
        if (!gathered[option->helps])
            gather(situation, option->helps, &sides[option->helps]);
        gathered[option->helps] = true;
        const double worth = aim(situation, option, &sides[option->helps], NULL);
        const bool better =
            worth > most || (worth > 0 && option->preferred && !(best && best->preferred));
        if (better && can_afford(situation, option, NULL)) {
            best = option;
            most = worth;
        }
    }
    return best && take(situation, best, &sides[best->helps], act);
}
