#include "simulate/repertoire.h"

#include "base/limits.h"
#include "game/acts/reading.h"
#include "simulate/weighing.h"

/* A big cast is weighed more roughly, so that it starts as soon as a small one. */
enum { SAMPLES_IN_ALL = 30000, FEWEST_SAMPLES = 12, MOST_SAMPLES = 200 };
enum { ACTS_KEPT_BACK = 2 };

Repertoire *repertoire_new(const Table *table, const Character *model, guint index)
{
    Repertoire *repertoire = g_new(Repertoire, 1);
    *repertoire = (Repertoire){.index = index,
                               .model = RECORD_COPY(Character, model),
                               .kept_back = g_new0(Whole, model->stats->len),
                               .guards = texts_new(),
                               .unused = texts_new()};
    repertoire->options = use_options_of(table, repertoire->model);
    return repertoire;
}

void repertoire_free(Repertoire *repertoire)
{
    g_ptr_array_unref(repertoire->options);
    g_ptr_array_unref(repertoire->guards);
    g_ptr_array_unref(repertoire->unused);
    g_free(repertoire->kept_back);
    character_free(repertoire->model);
    g_free(repertoire);
}

static bool is_meant_for(const UseOption *option, const Repertoire *user, const Repertoire *target)
{
    return ability_reach(option->ability) == REACH_SELF
               ? option->helps && user == target
               : option->helps == (user->model->side == target->model->side);
}

static bool expectations_match(const UseOption *one, const UseOption *other, guint count)
{
    for (guint i = 0; i < count; i++) {
        const Expectation *first = &one->expected[i];
        const Expectation *second = &other->expected[i];
        if (first->harm != second->harm || first->healing != second->healing ||
            first->lasting != second->lasting || first->sway != second->sway)
            return false;
    }
    return true;
}

/* It does nothing, or just what a plainer use of the same ability does. */
static bool is_pointless(const GPtrArray *options, guint index, guint count)
{
    const UseOption *option = options->pdata[index];
    EACH (const UseOption, earlier, options)
        if (earlier_at < index && earlier->ability == option->ability &&
            expectations_match(earlier, option, count))
            return true;
    for (guint i = 0; i < count; i++)
        if (!expectation_is_empty(&option->expected[i]))
            return false;
    return true;
}

static void note_unused(Repertoire *repertoire)
{
    const Character *who = repertoire->model;
    g_autoptr(GPtrArray) unused = character_abilities(who);
    EACH (const UseOption, option, repertoire->options) {
        g_autoptr(GPtrArray) chain = ability_chain(who, option->ability);
        EACH (Ability, link, chain)
            g_ptr_array_remove(unused, link);
    }
    EACH (const Ability, ability, unused)
        if (!names_hold(who->sheet->tactics.avoids, ability->name))
            texts_add(repertoire->unused, "%s", ability->name);
}

static void note_guards(Repertoire *repertoire, const GPtrArray *everyone)
{
    const Character *who = repertoire->model;
    FEW_NEW(traits);
    const Addend *takes = who->sheet->gives.addends[ADDS_TAKES];
    amount_traits(&traits, who, takes ? takes->amount : NULL);
    EACH (const Repertoire, enemy, everyone)
        EACH (const UseOption, option, enemy->options) {
            const Test *sides =
                enemy->model->side != who->side ? ability_compiled_test(option->ability) : NULL;
            if (sides)
                amount_traits(&traits, who, option->ability->attack ? sides->right : sides->left);
        }
    EACH (const Trait, trait, &traits.list)
        if (!names_hold(repertoire->guards, trait->name))
            texts_add(repertoire->guards, "%s", trait->name);
}

static void note_strength(Repertoire *repertoire, guint count)
{
    EACH (const UseOption, option, repertoire->options) {
        if (option->helps || option->strained)
            continue;
        for (guint i = 0; i < count; i++)
            repertoire->threat = MAX(repertoire->threat, option->expected[i].harm);
        for (guint i = 0; option->channels->len == 0 && i < repertoire->model->stats->len; i++)
            repertoire->kept_back[i] =
                MAX(repertoire->kept_back[i], ACTS_KEPT_BACK * option->spends[i]);
    }
}

static void weigh(Repertoire *user, const GPtrArray *everyone, TrialTable *trial, Whole samples)
{
    EACH (UseOption, option, user->options)
        option->expected = g_new0(Expectation, everyone->len);
    EACH (const Repertoire, target, everyone) {
        trial_table_seat(trial, user->model, target->model);
        EACH (UseOption, option, user->options)
            if (is_meant_for(option, user, target))
                option->expected[target_at] = trial_table_weigh(trial, option, samples);
    }
    for (guint i = user->options->len; i-- > 0;)
        if (is_pointless(user->options, i, everyone->len))
            g_ptr_array_remove_index(user->options, i);
    note_unused(user);
    note_strength(user, everyone->len);
}

bool repertoires_weigh(GPtrArray *repertoires, const Table *table, GError **error)
{
    Whole pairs = 0;
    EACH (const Repertoire, user, repertoires)
        EACH (const UseOption, option, user->options)
            EACH (const Repertoire, target, repertoires)
                pairs += is_meant_for(option, user, target);
    if (pairs > LIMIT_PAIRINGS)
        return fail(error,
                    "These sheets make %s pairings of an act and a target, and the limit for a "
                    "simulation is %s",
                    whole_text(pairs).text, whole_text(LIMIT_PAIRINGS).text);
    g_autoptr(TrialTable) trial = trial_table_new(table);
    EACH (Repertoire, user, repertoires)
        weigh(user, repertoires, trial,
              CLAMP(SAMPLES_IN_ALL / MAX(pairs, 1), FEWEST_SAMPLES, MOST_SAMPLES));
    EACH (Repertoire, user, repertoires)
        note_guards(user, repertoires);
    return true;
}
