#include "simulate/worth.h"

#include "game/ground/shoves.h"
#include "game/ground/survey.h"
#include "simulate/broods.h"

enum { USUAL_HEALS_BELOW = 33 };
/* A fall saves this much of the turn that its victim would have had before the next blow. */
static const double TURN_SAVED_BY_A_FALL = 0.5;
/* Harm to an ally counts for more than its health, as nobody likes it. */
static const double FRIENDLY_FIRE = 1.5;
/* The least that healing is worth to one whose sheet says when to heal. */
static const double HEALING_ON_ORDERS = 1.5;
/* One on whom a hazard is laid often steps out of it in time. */
static const double HAZARD_LAID_BITES = 0.5;
/* A blow that leaves its target stronger is still better than standing idle. */
static const double AFTER_ROUSING = 0.05;
static const double NEARLY_SURE = 0.9;

static const Expectation *expected_of(const UseOption *option, const Combatant *target)
{
    return use_option_expected(option, target->repertoire->index);
}

/* How many rounds one with so much health left may expect to stand. */
static double life_of(const Situation *situation, bool ally, double left)
{
    const Camp *own = ally ? &situation->allies : &situation->enemies;
    const Camp *other = ally ? &situation->enemies : &situation->allies;
    return MIN(situation->rounds, left * (own->standing + 1) / 2 / other->threat);
}

/* To the side of the one who looks at it. */
static double lasting_worth(const Situation *situation, const Lasting *lasting,
                            const Combatant *bearer, double left)
{
    if (!lasting_matters(lasting) ||
        FIND_SYMBOL(Condition, bearer->who->conditions, lasting->condition))
        return 0;
    const Camp *own = bearer->ally ? &situation->allies : &situation->enemies;
    const Camp *other = bearer->ally ? &situation->enemies : &situation->allies;
    const double turns = MIN(lasting->turns, life_of(situation, bearer->ally, left));
    const double dealt = turns * (lasting->offence * bearer->repertoire->threat + lasting->adds);
    const double taken =
        MIN(left, turns * (lasting->drain + lasting->suffers +
                           lasting->defence * other->threat / MAX(own->standing, 1)));
    return lasting->chance * (bearer->ally ? dealt - taken * situation->exchange
                                           : taken - dealt * situation->exchange);
}

static bool can_end_the_fight(const Situation *situation)
{
    const UseOption *staple = situation->own->staple;
    const Combatant *last = &situation->enemies.all[0];
    return staple && situation->enemies.count == 1 &&
           expectation_losses(expected_of(staple, last), last->left).drops >= NEARLY_SURE;
}

/* What one ally may expect to take before its next turn: its share, or the hardest blow. */
static double harm_coming(const Situation *situation)
{
    double most = situation->enemies.threat / MAX(situation->allies.standing, 1);
    for (guint i = 0; i < situation->enemies.count; i++)
        most = MAX(most, situation->enemies.all[i].repertoire->threat);
    return most;
}

static bool is_worth_a_turn(const Situation *situation, const Combatant *ally, double gain)
{
    const Whole orders = situation->who->sheet->tactics.heals_below;
    const double below = orders == UNSET ? USUAL_HEALS_BELOW : (double)orders;
    const double health = ally->left - (double)ally->who->temp;
    if (below > 0 && health * 100 <= below * (health + ally->missing))
        return true;
    const double coming = harm_coming(situation);
    return orders == UNSET && ally->left <= coming && ally->left + gain > coming &&
           !can_end_the_fight(situation);
}

static double healing_worth(const Situation *situation, const Expectation *expectation,
                            const Combatant *ally, bool costs_a_turn)
{
    const Whole orders = situation->who->sheet->tactics.heals_below;
    if (expectation->healing <= 0 || (expectation->shields && ally->who->down))
        return 0;
    const double gain = expectation->shields
                            ? MAX(0, expectation->healing - (double)ally->who->temp)
                            : MIN(expectation->healing, ally->missing);
    if (costs_a_turn && !is_worth_a_turn(situation, ally, gain))
        return 0;
    const double rate =
        orders == UNSET ? situation->exchange : MAX(situation->exchange, HEALING_ON_ORDERS);
    return gain * rate + (ally->who->down ? ally->repertoire->threat : 0);
}

double shove_harm(Situation *situation, const UseOption *option, const Combatant *target,
                  Space from)
{
    const Expectation *expectation = expected_of(option, target);
    Space at = character_space(target->who);
    if (!from || !at || at == from || expectation->shoves[0] <= 0)
        return 0;
    const Table *table = situation->table;
    const Grid *grid = situation_grid(situation);
    const Shoving shoving = shoving_of(from, at, expectation->pulls);
    const double slam = expectation->pulls ? 0 : (double)table_rules(table)->slam;
    const Terrain *met = NULL;
    double harm = 0;
    for (int i = 0; i < FARTHEST_SHOVE && expectation->shoves[i] > 0; i++) {
        at = at ? shoving_next(grid, shoving, at) : NOWHERE;
        const Terrain *hazard =
            at && grid_tile(grid, at)->hazard ? terrain_known_at(table, at) : met;
        if (!at)
            harm += expectation->shoves[i] * slam;
        else if (hazard != met)
            harm += expectation->shoves[i] *
                    repertoire_hazard(target->repertoire, table->world, hazard);
        met = hazard;
    }
    return harm;
}

static double ground_harm(Situation *situation, const UseOption *option, const Combatant *target,
                          Space from)
{
    const bool lays = from && option->lays && target->who->at &&
                      terrain_known_at(situation->table, *target->who->at) != option->lays;
    return shove_harm(situation, option, target, from) +
           (lays ? HAZARD_LAID_BITES *
                       repertoire_hazard(target->repertoire, situation->table->world, option->lays)
                 : 0);
}

double worth_on(Situation *situation, const UseOption *option, const Combatant *target, Space from)
{
    const Expectation *expectation = expected_of(option, target);
    const bool costs_a_turn = option->occasion != OCCASION_REACTION;
    const double healing = target->ally
                               ? healing_worth(situation, expectation, target, costs_a_turn)
                               : -MIN(expectation->healing, target->missing);
    if (target->who->down)
        return healing;
    const Losses losses = expectation_losses(expectation, target->left);
    const double ground = from ? ground_harm(situation, option, target, from) : 0;
    const double harm = MIN(target->left, losses.harm + (1 - losses.drops) * ground);
    const double lasting =
        lasting_worth(situation, &expectation->on_target, target, target->left - harm);
    const double fall = losses.drops > 0 ? losses.drops * TURN_SAVED_BY_A_FALL *
                                               threat_with_brood(situation, target)
                                         : 0;
    if (target->ally)
        return healing + lasting - FRIENDLY_FIRE * (harm * situation->exchange + fall);
    return healing + MAX(lasting + harm + fall * situation->exchange, AFTER_ROUSING * harm);
}

static double summons_worth(const Situation *situation, const UseOption *option)
{
    const Stat *health = health_of(situation->table, option->summoned->model);
    const double left = health ? (double)health->max : 0;
    const double turns = health ? MAX(1, life_of(situation, true, left)) : situation->rounds;
    const double soaks =
        MIN(left, turns * situation->enemies.threat / (situation->allies.standing + 1));
    return situation->table->characters->len + option->summons_count > LIMIT_COMBATANTS
               ? 0
               : option->summons_count *
                     (turns * option->summoned->threat + soaks * situation->exchange);
}

double worth_to_user(const Situation *situation, const UseOption *option, const Combatant *target)
{
    const Expectation *expectation = expected_of(option, target);
    const Combatant *self = situation->self;
    const double loss = MAX(expectation->self_harm, -self->missing);
    const double fall = loss >= self->left ? situation->rounds * self->repertoire->threat : 0;
    guint health = 0;
    const bool pays =
        g_ptr_array_find(self->who->stats, health_of(situation->table, self->who), &health);
    return (option->summoned ? summons_worth(situation, option) : 0) +
           lasting_worth(situation, &expectation->on_user, self, self->left) - fall -
           situation->exchange *
               MAX(loss, pays && option->takes[health] ? (double)option->takes[health] : loss);
}
