#include "simulate/repertoire.h"

#include "base/limits.h"
#include "game/acts/parsed.h"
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
    repertoire->ploys = ploys_of(table, repertoire->model);
    return repertoire;
}

void repertoire_free(Repertoire *repertoire)
{
    g_ptr_array_unref(repertoire->ploys);
    g_ptr_array_unref(repertoire->guards);
    g_ptr_array_unref(repertoire->unused);
    g_free(repertoire->kept_back);
    character_free(repertoire->model);
    g_free(repertoire);
}

static bool is_meant_for(const Ploy *ploy, const Repertoire *user, const Repertoire *target)
{
    return ability_reach(ploy->ability) == REACH_SELF
               ? ploy->helps && user == target
               : ploy->helps == (user->model->side == target->model->side);
}

static bool promises_match(const Ploy *one, const Ploy *other, guint count)
{
    for (guint i = 0; i < count; i++) {
        const Promise *first = &one->promises[i];
        const Promise *second = &other->promises[i];
        if (first->harm != second->harm || first->healing != second->healing ||
            first->lasting != second->lasting || first->sway != second->sway)
            return false;
    }
    return true;
}

/* It does nothing, or just what a plainer use of the same ability does. */
static bool is_pointless(const GPtrArray *ploys, guint index, guint count)
{
    const Ploy *ploy = ploys->pdata[index];
    EACH (const Ploy, earlier, ploys)
        if (earlier_at < index && earlier->ability == ploy->ability &&
            promises_match(earlier, ploy, count))
            return true;
    for (guint i = 0; i < count; i++)
        if (!promise_is_empty(&ploy->promises[i]))
            return false;
    return true;
}

static void note_unused(Repertoire *repertoire)
{
    const Character *who = repertoire->model;
    g_autoptr(GPtrArray) unused = character_abilities(who);
    EACH (const Ploy, ploy, repertoire->ploys) {
        g_autoptr(GPtrArray) chain = ability_chain(who, ploy->ability);
        EACH (Ability, link, chain)
            g_ptr_array_remove(unused, link);
    }
    EACH (const Ability, ability, unused)
        if (!names_hold(who->tactics.avoids, ability->name))
            texts_add(repertoire->unused, "%s", ability->name);
}

static void note_guards(Repertoire *repertoire, const GPtrArray *everyone, const Table *table)
{
    const Character *who = repertoire->model;
    FEW_NEW(traits);
    amount_traits(&traits, table, who, who->gives.takes);
    EACH (const Repertoire, enemy, everyone)
        EACH (const Ploy, ploy, enemy->ploys) {
            const char *test = enemy->model->side != who->side ? ability_test(ploy->ability) : NULL;
            const Sides *sides = test ? parsed_test(table->parsed, test, NULL) : NULL;
            if (sides)
                amount_traits(&traits, table, who,
                              ploy->ability->attack ? sides->right : sides->left);
        }
    EACH (const Trait, trait, &traits.list)
        if (!names_hold(repertoire->guards, trait->name))
            texts_add(repertoire->guards, "%s", trait->name);
}

static void note_strength(Repertoire *repertoire, guint count)
{
    EACH (const Ploy, ploy, repertoire->ploys) {
        if (ploy->helps || ploy->strained)
            continue;
        for (guint i = 0; i < count; i++)
            repertoire->threat = MAX(repertoire->threat, ploy->promises[i].harm);
        for (guint i = 0; ploy->channels->len == 0 && i < repertoire->model->stats->len; i++)
            repertoire->kept_back[i] =
                MAX(repertoire->kept_back[i], ACTS_KEPT_BACK * ploy->spends[i]);
    }
}

static void weigh(Repertoire *user, const GPtrArray *everyone, Scales *scales, Whole samples)
{
    EACH (Ploy, ploy, user->ploys)
        ploy->promises = g_new0(Promise, everyone->len);
    EACH (const Repertoire, target, everyone) {
        scales_seat(scales, user->model, target->model);
        EACH (Ploy, ploy, user->ploys)
            if (is_meant_for(ploy, user, target))
                ploy->promises[target_at] = scales_weigh(scales, ploy, samples);
    }
    for (guint i = user->ploys->len; i-- > 0;)
        if (is_pointless(user->ploys, i, everyone->len))
            g_ptr_array_remove_index(user->ploys, i);
    note_unused(user);
    note_strength(user, everyone->len);
}

bool repertoires_weigh(GPtrArray *repertoires, const Table *table, GError **error)
{
    Whole pairs = 0;
    EACH (const Repertoire, user, repertoires)
        EACH (const Ploy, ploy, user->ploys)
            EACH (const Repertoire, target, repertoires)
                pairs += is_meant_for(ploy, user, target);
    if (pairs > LIMIT_PAIRINGS)
        return fail(error,
                    "These sheets make %s pairings of an act and a target, and the limit for a "
                    "simulation is %s",
                    whole_text(pairs).text, whole_text(LIMIT_PAIRINGS).text);
    g_autoptr(Scales) scales = scales_new(table);
    EACH (Repertoire, user, repertoires)
        weigh(user, repertoires, scales,
              CLAMP(SAMPLES_IN_ALL / MAX(pairs, 1), FEWEST_SAMPLES, MOST_SAMPLES));
    EACH (Repertoire, user, repertoires)
        note_guards(user, repertoires, table);
    return true;
}
