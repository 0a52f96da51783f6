#include "simulate/reserves.h"

#include "simulate/means.h"

#include <math.h>

/* A later fight must have this much more use for it, as that one may never come. */
static const double CLEARLY_MORE = 1.25;
/* The share of its health that a side will risk in one fight, to keep something for another. */
static const double MOST_RISKED = 0.75;

/* The foes of one fight to come. */
typedef struct {
    double health, threat;
    double blow; /* the most that the option would take from one of them */
} LaterFight;

static LaterFight prospect_of(const Situation *situation, const UseOption *option, guint wave)
{
    LaterFight prospect = {0};
    EACH_IN (const Part, part, situation->lineup->cast->arriving) {
        const Repertoire *foe = part->repertoire;
        const Stat *health = health_of(situation->table, foe->model);
        if (part->wave != wave || foe->model->side != SIDE_FOE || !health)
            continue;
        const Expectation *expectation = use_option_expected(option, foe->index);
        prospect.health += (double)health->max;
        prospect.threat += foe->threat;
        prospect.blow =
            MAX(prospect.blow, expectation_losses(expectation, (double)health->max).harm);
    }
    return prospect;
}

/* Healing does as much for the day whenever it is given. */
static bool heals(const UseOption *option)
{
    EACH_IN (const Expectation, expectation, option->expected)
        if (expectation->healing > 0)
            return true;
    return false;
}

bool option_is_scarce(const Situation *situation, const UseOption *option)
{
    return situation_fights_to_come(situation) > 0 && !option->preferred &&
           situation->who->sheet->tactics.pace == UNSET &&
           isfinite(uses_in_the_day(situation->who, option)) && !heals(option);
}

static bool can_do_without(const Situation *situation, const UseOption *option, double instead)
{
    const double lost =
        option->occasion == OCCASION_TURN ? MAX(0, situation->own->threat - instead) : 0;
    const double rounds = situation->enemies.health / MAX(situation->allies.threat - lost, 1);
    return rounds * situation->enemies.threat < MOST_RISKED * situation->allies.health;
}

/* Anything else is taken to gain as much in a later fight as it would now. */
static bool is_plain_blow(const UseOption *option)
{
    EACH_IN (const Expectation, expectation, option->expected)
        if (lasting_matters(&expectation->on_target) || lasting_matters(&expectation->on_user))
            return false;
    return option->blow > 0 && !option->ability->area &&
           ability_reach(option->ability) == REACH_ONE;
}

/* A gain shortens a fight, and so spares its side more where the foes hit harder. */
bool is_kept_for_later(const Situation *situation, const UseOption *option, double worth,
                       double instead)
{
    const GArray *arriving = situation->lineup->cast->arriving;
    if (situation->lineup->arrived >= arriving->len || !can_do_without(situation, option, instead))
        return false;
    const guint next = g_array_index(arriving, Part, situation->lineup->arrived).wave;
    const double gain = worth - instead;
    double wanted = 0;
    for (guint wave = next; wave < next + situation->waves_to_come; wave++) {
        const LaterFight later = prospect_of(situation, option, wave);
        const double later_gain = MAX(later.blow - instead, is_plain_blow(option) ? 0 : gain);
        if (later_gain <= 0 ||
            later_gain * later.threat <= CLEARLY_MORE * gain * situation->enemies.threat)
            continue;
        /* A blow is wanted on each turn of that fight, and anything else once. */
        wanted +=
            option->blow > 0 ? ceil(later.health / (situation->allies.threat + later_gain)) : 1;
    }
    return uses_in_the_day(situation->who, option) <= wanted;
}
