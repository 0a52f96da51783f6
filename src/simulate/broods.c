#include "simulate/broods.h"

#include "simulate/means.h"

enum { TURNS_OF_A_SUMMONS = 2 };
/* The share of a side's acts. */
static const double MOST_SPENT_ON_CLEARING = 0.5;

typedef struct {
    double threat;
    double clearing; /* the rounds that the side which looks at them would need to drop them */
} Burden;

static Burden burden_of(const Situation *situation, Brood brood)
{
    if (!brood.kind)
        return (Burden){0};
    const Stat *health = health_of(situation->table, brood.kind->model);
    /* However frail it is, it takes somebody's act. */
    const double rounds = MAX(health ? (double)health->max / situation->allies.threat : 1,
                              1 / MAX(situation->allies.standing, 1));
    return (Burden){brood.count * brood.kind->threat, brood.count * rounds};
}

/* Of one round: by its triggers, and by its best act. */
static Burden burden_from(const Situation *situation, const Combatant *summoner)
{
    Burden most = {0};
    if (!summoner->repertoire->summons)
        return most;
    EACH (const UseOption, option, summoner->repertoire->options) {
        if (!option->summoned)
            continue;
        const double count = option->summons_count * option_frequency(summoner->who, option);
        const Burden burden = burden_of(situation, (Brood){option->summoned, count});
        most = (Burden){MAX(most.threat, burden.threat), MAX(most.clearing, burden.clearing)};
    }
    const Burden triggered = burden_of(situation, summoner->repertoire->brood);
    return (Burden){most.threat + triggered.threat, most.clearing + triggered.clearing};
}

double threat_with_brood(const Situation *situation, const Combatant *summoner)
{
    return summoner->repertoire->threat +
           TURNS_OF_A_SUMMONS * burden_from(situation, summoner).threat;
}

bool brood_swamps(const Situation *situation, const Combatant *summoner)
{
    return burden_from(situation, summoner).clearing >= MOST_SPENT_ON_CLEARING;
}
