#include "simulate/tactics.h"

#include "base/ids.h"
#include "base/limits.h"
#include "game/acts/damage.h"
#include "game/tatha/channels.h"

enum {
    TURNS_OF_STRAIN = 3, /* it goes above an ability's own rank only if it could this often */
    TICKS_OF_EFFORT = 4, /* and likewise pushes a trait */
    TICKS_OF_GUARD = 10,
    USUAL_HEALS_BELOW = 33,
    USUAL_CROWD = 2,
};
/* A point of healing for one who is about to fall, in points of harm. */
static const double HEALING_WORTH = 1.5;

/* Somebody that a ploy could reach. */
typedef struct {
    const Character *who;
    const Repertoire *repertoire;
    double left, missing; /* of its health */
} Prospect;

typedef struct {
    Prospect all[LIMIT_COMBATANTS];
    guint count;
} Prospects;

/* Allies who are down count, as they can be healed. */
static void gather(const Situation *situation, bool allies, Prospects *prospects)
{
    prospects->count = 0;
    EACH (const Character, who, situation->table->characters) {
        if ((who->side == situation->who->side) != allies || (allies ? who->dead : who->down) ||
            !character_takes_part(who))
            continue;
        const Stat *health = health_of(situation->table, who);
        prospects->all[prospects->count++] =
            (Prospect){who, cast_part(situation->cast, who->id)->repertoire,
                       health ? (double)(health->bandwidth + who->temp) : (double)LIMIT_STAT,
                       health ? (double)(health->max - health->bandwidth) : 0};
    }
}

const Channel *tactics_relief(const Character *who)
{
    for (guint i = who->channels->len; i-- > 0;)
        EACH (const Stat, stat, who->stats)
            if (stat_excess(stat) > 0 &&
                character_reserved(who, who->channels->pdata[i], stat->name) > 0)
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
static bool can_afford(const Situation *situation, const Ploy *ploy, const Whole *kept_back)
{
    const Character *who = situation->who;
    EACH (const Stat, stat, who->stats) {
        const Whole price = ploy->spends[stat_at] * (ploy->strained ? TURNS_OF_STRAIN : 1);
        if (price > 0 && price + (kept_back ? kept_back[stat_at] : 0) +
                                 (stat == health_of(situation->table, who)) >
                             stat_free_bandwidth(stat))
            return false;
    }
    EACH (const char, name, ploy->channels)
        if (list_find(who->channels, name))
            return false;
    EACH_IN (const Push, push, ploy->pushes) {
        const Trait *trait = character_trait(who, push->trait);
        if (push->effort.intensity > trait->max_intensity ||
            !can_sustain(situation, trait, push->effort, TICKS_OF_EFFORT))
            return false;
    }
    return ability_can_use(situation->table, who, ploy->ability, ploy->cost, NULL);
}

static bool is_falling(const Situation *situation, const Prospect *ally)
{
    const Whole set = situation->who->tactics.heals_below;
    const double below = set == UNSET ? USUAL_HEALS_BELOW : (double)set;
    const double health = ally->left - (double)ally->who->temp;
    return below > 0 && health * 100 <= below * (health + ally->missing);
}

/* In points of harm. Taking a share of an enemy's health is worth that share of one of its turns.
 */
static double worth_on(const Situation *situation, const Ploy *ploy, const Prospect *prospect)
{
    const Promise *promise = &ploy->promises[prospect->repertoire->index];
    const double threat = MAX(prospect->repertoire->threat, 1);
    const bool news = !ploy->inflicts || !list_find(prospect->who->conditions, ploy->inflicts);
    const double sway = news && !prospect->who->down ? promise->sway * threat : 0;
    if (!ploy->helps) {
        const double harm = MIN(promise->harm + (news ? promise->lasting : 0), prospect->left);
        return harm + (threat * harm + sway * (prospect->left - harm)) / prospect->left;
    }
    if (promise->healing <= 0 || !is_falling(situation, prospect) ||
        (promise->shields && (prospect->who->temp > 0 || prospect->who->down)))
        return sway;
    return sway + HEALING_WORTH * MIN(promise->healing, prospect->missing) +
           (prospect->who->down ? threat : 0);
}

/* Higher comes first. */
static double priority_of(const Situation *situation, const Ploy *ploy, const Prospect *prospect,
                          double worth)
{
    const Promise *promise = &ploy->promises[prospect->repertoire->index];
    if (ploy->helps)
        return worth / (1 + prospect->left);
    switch (situation->who->tactics.target) {
    case AIM_STRONGEST:
        return prospect->repertoire->threat + 1 / (1 + prospect->left);
    case AIM_FIRST:
        return -(double)ids_place(situation->table->time->order, prospect->who->id);
    case AIM_RANDOM:
        return (double)((guint64)(situation->whim + prospect->who->id) *
                            (guint64)(situation->whim + prospect->who->id) * 0x9e3779b97f4a7c15U >>
                        40);
    default:
        return promise->harm > 0 ? promise->harm / prospect->left : worth * prospect->left;
    }
}

static guint most_targets(const Situation *situation, const Ploy *ploy)
{
    const Whole crowd = situation->who->tactics.crowd;
    if (ability_reach(ploy->ability) >= REACH_ALLIES)
        return LIMIT_COMBATANTS;
    return ploy->ability->targets != REACH_ANY ? 1 : crowd == UNSET ? USUAL_CROWD : (guint)crowd;
}

/* What it is worth on its best targets, whose ids go in `chosen` unless that is NULL. */
static double aim(const Situation *situation, const Ploy *ploy, const Prospects *prospects,
                  GArray *chosen)
{
    const bool on_self = ability_reach(ploy->ability) == REACH_SELF;
    double worths[LIMIT_COMBATANTS];
    double priorities[LIMIT_COMBATANTS];
    for (guint i = 0; i < prospects->count; i++) {
        const Prospect *prospect = &prospects->all[i];
        worths[i] =
            on_self && prospect->who != situation->who ? 0 : worth_on(situation, ploy, prospect);
        priorities[i] = priority_of(situation, ploy, prospect, worths[i]);
    }
    double total = 0;
    for (guint left = most_targets(situation, ploy); left > 0; left--) {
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

static bool take(const Situation *situation, const Ploy *ploy, const Prospects *prospects, Act *act)
{
    const Reach reach = ability_reach(ploy->ability);
    const bool worthwhile =
        aim(situation, ploy, prospects, g_array_set_size(situation->targets, 0)) > 0;
    *act = ploy_act(ploy, situation->who->id, reach >= REACH_SELF ? NULL : situation->targets);
    return worthwhile;
}

static bool is_upkeep(const Ploy *ploy)
{
    return ploy->helps && ability_is_channeled(ploy->ability);
}

bool tactics_keep_up(const Situation *situation, const Ploy *ploy, Act *act)
{
    if (!is_upkeep(ploy))
        return false;
    const Repertoire *own = cast_part(situation->cast, situation->who->id)->repertoire;
    if (!can_afford(situation, ploy, ploy->preferred ? NULL : own->kept_back))
        return false;
    Prospects allies;
    gather(situation, true, &allies);
    return take(situation, ploy, &allies, act);
}

bool tactics_act(const Situation *situation, Act *act)
{
    Prospects sides[2];
    bool gathered[] = {false, false};
    const Ploy *best = NULL;
    double most = 0;
    EACH (const Ploy, ploy, cast_part(situation->cast, situation->who->id)->repertoire->ploys) {
        if (is_upkeep(ploy) || (best && best->preferred && !ploy->preferred))
            continue;
        if (!gathered[ploy->helps])
            gather(situation, ploy->helps, &sides[ploy->helps]);
        gathered[ploy->helps] = true;
        const double worth = aim(situation, ploy, &sides[ploy->helps], NULL);
        const bool better =
            worth > most || (worth > 0 && ploy->preferred && !(best && best->preferred));
        if (better && can_afford(situation, ploy, NULL)) {
            best = ploy;
            most = worth;
        }
    }
    return best && take(situation, best, &sides[best->helps], act);
}
