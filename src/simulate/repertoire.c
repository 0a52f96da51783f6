#include "simulate/repertoire.h"

#include "base/limits.h"
#include "base/name.h"
#include "game/acts/reading.h"
#include "game/teams.h"
#include "simulate/means.h"
#include "simulate/weighing.h"

/* A big cast is weighed more roughly, so that it starts as soon as a small one. */
enum { TRIES_IN_ALL = 40000, FEWEST_TRIES = 12, MOST_TRIES = 400 };

Repertoire *repertoire_new(const Character *model, guint index, guint first_ability)
{
    Repertoire *repertoire = g_new(Repertoire, 1);
    *repertoire = (Repertoire){.index = index,
                               .model = RECORD_COPY(Character, model),
                               .first_ability = first_ability,
                               .guards = texts_new()};
    repertoire->abilities = character_usables(repertoire->model);
    return repertoire;
}

void repertoire_free(Repertoire *repertoire)
{
    g_clear_pointer(&repertoire->options, g_ptr_array_unref);
    g_ptr_array_unref(repertoire->abilities);
    g_ptr_array_unref(repertoire->guards);
    g_free(repertoire->hazards);
    character_free(repertoire->model);
    g_free(repertoire);
}

typedef struct {
    const Staging *staging;
    const GPtrArray *all;
    bool sides_may_change;
    TrialTable *trial;
} Weighing;

static bool sides_may_change(const Staging *staging)
{
    EACH (const NamedCondition, condition, staging->table->world->conditions)
        if (condition->gives.charmed)
            return true;
    EACH (const Character, who, staging->everyone)
        if (who->team && who->summoner)
            return true;
    return false;
}

bool option_is_meant_for(const UseOption *option, const Repertoire *user, const Repertoire *target)
{
    return option->on_self ? user == target
                           : option->helps == are_allies(user->model, target->model);
}

static bool could_reach(const Weighing *weighing, const UseOption *option, const Repertoire *user,
                        const Repertoire *target)
{
    const bool strays = weighing->staging->on_map && option->ability->area &&
                        ability_reach(option->ability) < REACH_SELF;
    /* A charmed one turns on its friends, but does their enemies no kindness. */
    const bool turns = weighing->sides_may_change && !option->helps && option->rank == 0;
    return option_is_meant_for(option, user, target) || (!option->on_self && (strays || turns));
}

/* `name` may be NULL. */
static const Repertoire *summons_named(const Weighing *weighing, const Repertoire *user,
                                       const char *name)
{
    const Repertoire *found = NULL;
    EACH (const Repertoire, other, weighing->all)
        if (name && other->model->summoner && name_equal(other->model->name, name) &&
            (!found || other->model->side == user->model->side))
            found = other;
    return found;
}

static void weigh_options(const Weighing *weighing, Repertoire *user)
{
    EACH (UseOption, option, user->options) {
        g_array_set_size(option->expected, weighing->all->len);
        EACH (const Repertoire, target, weighing->all)
            if (could_reach(weighing, option, user, target))
                *use_option_expected(option, target_at) =
                    trial_weigh(weighing->trial, option, user->model, target->model);
        option->summoned = summons_named(weighing, user, option->summons);
        user->summons = user->summons || option->summoned;
    }
}

static void weigh_brood(const Weighing *weighing, Repertoire *user)
{
    const char *kind = trial_weigh_brood(weighing->trial, user->model, &user->brood.count);
    user->brood.kind = summons_named(weighing, user, kind);
    user->summons = user->summons || user->brood.kind;
}

static void weigh_hazards(const Weighing *weighing, Repertoire *victim)
{
    const GPtrArray *terrains = weighing->staging->table->world->terrain;
    victim->hazards = g_new0(double, terrains->len);
    EACH (const Terrain, terrain, terrains)
        if (terrain->does && weighing->staging->on_map)
            victim->hazards[terrain_at] =
                trial_weigh_hazard(weighing->trial, terrain, victim->model);
}

static void find_staple(const Weighing *weighing, Repertoire *user)
{
    const Table *table = weighing->staging->table;
    EACH (UseOption, option, user->options) {
        if (option->helps || option->occasion != OCCASION_TURN)
            continue;
        double harm = 0;
        double enemies = 0;
        EACH (const Repertoire, target, weighing->all) {
            const Stat *health = health_of(table, target->model);
            if (!health || !option_is_meant_for(option, user, target))
                continue;
            harm += expectation_losses(use_option_expected(option, target_at), (double)health->max)
                        .harm;
            enemies++;
        }
        const double uses = means_for(table, user->model, option, USUAL_ROUNDS).uses;
        option->blow = harm / MAX(enemies, 1);
        option->threat = option->blow * MIN(1, uses / USUAL_ROUNDS);
        if (option->ability->needs)
            continue;
        const int preference = user->staple ? option->preferred - user->staple->preferred : 0;
        if (preference > 0 ? option->threat > 0
                           : preference == 0 && option->threat > user->threat) {
            user->threat = option->threat;
            user->staple = option;
        }
    }
}

/* Against each of its enemies by their threat, as a modifier may help against only some. */
static void weigh_against_rivals(const Weighing *weighing, Aftermath aftermath,
                                 const Repertoire *bearer, Lasting *lasting)
{
    enum { MOST_RIVALS = 4 };
    int rivals = 0;
    double weights = 0;
    Lasting sum = {0};
    EACH (const Repertoire, rival, weighing->all) {
        if (are_allies(bearer->model, rival->model) || rivals++ >= MOST_RIVALS)
            continue;
        const double weight = MAX(rival->threat, 1);
        aftermath.rival = (Sparring){rival->model, rival->staple};
        trial_weigh_lasting(weighing->trial, &aftermath, lasting);
        sum.offence += weight * lasting->offence;
        sum.defence += weight * lasting->defence;
        sum.suffers += weight * lasting->suffers;
        sum.adds += weight * lasting->adds;
        weights += weight;
    }
    lasting->offence = sum.offence / MAX(weights, 1);
    lasting->defence = sum.defence / MAX(weights, 1);
    lasting->suffers = sum.suffers / MAX(weights, 1);
    lasting->adds = sum.adds / MAX(weights, 1);
}

static Lasting *lasting_of(const UseOption *option, const Repertoire *target, bool on_user)
{
    Expectation *expectation = use_option_expected(option, target->index);
    return on_user ? &expectation->on_user : &expectation->on_target;
}

/* A condition does the same, whatever the rank or the effort that brought it about. */
static void weigh_lasting(const Weighing *weighing, const Repertoire *user, const UseOption *option,
                          const Repertoire *target, bool on_user)
{
    Lasting *lasting = lasting_of(option, target, on_user);
    if (lasting->chance == 0)
        return;
    for (UseOption **earlier = (UseOption **)user->options->pdata; *earlier != option; earlier++) {
        const Lasting *same = lasting_of(*earlier, target, on_user);
        if ((*earlier)->ability == option->ability && same->chance > 0) {
            lasting->offence = same->offence;
            lasting->defence = same->defence;
            lasting->suffers = same->suffers;
            lasting->adds = same->adds;
            return;
        }
    }
    const Repertoire *bearer = on_user ? user : target;
    const Aftermath aftermath = {.option = option,
                                 .user = user->model,
                                 .target = target->model,
                                 .on_user = on_user,
                                 .staple = bearer->staple,
                                 .options = bearer->options};
    weigh_against_rivals(weighing, aftermath, bearer, lasting);
}

static bool does_the_same(const UseOption *one, const UseOption *other, bool on_map)
{
    /* A Variable may buy range or width, and a Restriction a lower price. */
    if (one->ability != other->ability || one->occasion != other->occasion ||
        one->cost > other->cost || one->summons_count != other->summons_count ||
        (on_map && one->cost != other->cost && (one->ability->range || one->ability->area)) ||
        (on_map && one->steps->len + other->steps->len > 0 && one->ability->area))
        return false;
    EACH_IN (const Expectation, expectation, one->expected)
        if (!expectations_match(expectation, use_option_expected(other, expectation_at), on_map))
            return false;
    return true;
}

/* It does nothing, or just what a plainer use of the same ability does. */
static bool is_pointless(const GPtrArray *options, guint index, bool on_map)
{
    const UseOption *option = options->pdata[index];
    EACH (const UseOption, earlier, options)
        if (earlier_at < index && does_the_same(earlier, option, on_map))
            return true;
    EACH_IN (const Expectation, expectation, option->expected)
        if (!expectation_is_empty(expectation, on_map))
            return false;
    return !option->summoned && !(on_map && option->lays);
}

static void prune(Repertoire *user, bool on_map)
{
    for (guint i = user->options->len; i-- > 0;)
        if (user->options->pdata[i] != user->staple && is_pointless(user->options, i, on_map))
            g_ptr_array_remove_index(user->options, i);
    EACH (const UseOption, option, user->options)
        user->has_occasion[option->occasion] = true;
}

static void note_guards(Repertoire *repertoire, const GPtrArray *all)
{
    const Character *who = repertoire->model;
    FEW_NEW(traits);
    const Addend *takes = who->sheet->gives.addends[ADDS_TAKES];
    amount_traits(&traits, who, takes ? takes->amount : NULL);
    EACH (const Repertoire, enemy, all)
        EACH (const Ability, ability, enemy->abilities) {
            const Test *sides =
                are_allies(enemy->model, who) ? NULL : ability_compiled_test(ability);
            if (sides)
                amount_traits(&traits, who, ability->attack ? sides->right : sides->left);
        }
    EACH (const Trait, trait, &traits.list)
        if (!names_hold(repertoire->guards, trait->name))
            texts_add(repertoire->guards, "%s", trait->name);
}

/* Sets `*tries` to how many each pairing can be given. */
static bool list_options(const Weighing *weighing, Whole *tries, GError **error)
{
    const Staging *staging = weighing->staging;
    Whole pairs = 0;
    EACH (Repertoire, user, weighing->all) {
        user->options =
            use_options_of(staging->table, user->model, staging->everyone, staging->on_map);
        EACH (const UseOption, option, user->options)
            EACH (const Repertoire, target, weighing->all)
                pairs += option_is_meant_for(option, user, target);
    }
    *tries = CLAMP(TRIES_IN_ALL / MAX(pairs, 1), FEWEST_TRIES, MOST_TRIES);
    return pairs <= LIMIT_PAIRINGS ||
           fail(error,
                "These sheets make %s pairings of an act and a target, and the limit for a "
                "simulation is %s",
                whole_text(pairs).text, whole_text(LIMIT_PAIRINGS).text);
}

bool repertoires_weigh(GPtrArray *repertoires, const Staging *staging, GError **error)
{
    Weighing weighing = {staging, repertoires, sides_may_change(staging), NULL};
    Whole tries = 0;
    if (!list_options(&weighing, &tries, error))
        return false;
    g_autoptr(TrialTable) trial = trial_table_new(staging->table, staging->bestiary, tries);
    weighing.trial = trial;
    EACH (Repertoire, user, repertoires) {
        weigh_options(&weighing, user);
        weigh_brood(&weighing, user);
        weigh_hazards(&weighing, user);
        find_staple(&weighing, user);
    }
    EACH (Repertoire, user, repertoires) {
        EACH (const UseOption, option, user->options)
            EACH (const Repertoire, target, repertoires) {
                weigh_lasting(&weighing, user, option, target, false);
                weigh_lasting(&weighing, user, option, target, true);
            }
        prune(user, staging->on_map);
        note_guards(user, repertoires);
    }
    return true;
}

double repertoire_hazard(const Repertoire *repertoire, const World *world, const Terrain *terrain)
{
    guint place = 0;
    return g_ptr_array_find(world->terrain, terrain, &place) ? repertoire->hazards[place] : 0;
}
