#include "view/drafts/drafting.h"

#include "base/limits.h"
#include "game/intensity/avatar.h"
#include "game/play.h"
#include "game/tatha/plan.h"
#include "view/advice.h"
#include "view/drafts/act_line.h"

Knob *knobs_add(GPtrArray *knobs, const GPtrArray *earlier, const char *name, Whole most,
                const char *about)
{
    const Knob *was = FIND(Knob, earlier, name);
    Knob *knob = APPEND(Knob, knobs, &KNOB_SCHEMA, name);
    knob->value = was ? MIN(was->value, most) : 0;
    knob->most = most;
    knob->about = g_strdup(about);
    return knob;
}

GPtrArray *knobs_take(GPtrArray **knobs)
{
    GPtrArray *earlier = *knobs;
    *knobs = list_new();
    return earlier;
}

/* Those that several own, or if there are none, all. */
static void list_abilities(CollabDraft *collab, Sight sight)
{
    const Table *table = sight.table;
    const Character *own = table_character(table, sight.viewer);
    g_autoptr(GPtrArray) all =
        own ? list_names(own->sheet->abilities) : abilities_among(table->characters);
    g_ptr_array_set_size(collab->abilities, 0);
    for (guint fewest = 2; fewest > 0 && collab->abilities->len == 0; fewest--) {
        EACH (const char, name, all) {
            g_autoptr(GPtrArray) owners = plan_owners(table, name);
            if (owners->len >= fewest)
                texts_add(collab->abilities, "%s", name);
        }
    }
    if (collab->abilities->len > 0 &&
        !(collab->name &&
          g_ptr_array_find_with_equal_func(collab->abilities, collab->name, g_str_equal, NULL)))
        text_set(&collab->name, collab->abilities->pdata[0]);
}

static void set_yield(Yield *yield, Output output)
{
    yield->gross = output.gross;
    yield->loss = output.loss;
    yield->output = output.output;
    yield->rank = output.rank;
    yield->unequal = output.unequal;
}

static void describe_plan(CollabDraft *collab, Sight sight, const Plan *plan)
{
    g_autoptr(GArray) members = g_array_new(FALSE, FALSE, sizeof(Partner));
    set_yield(&collab->ticked, plan->ticked);
    set_yield(&collab->best, plan->best);
    collab->apart = advice_apart(plan);
    collab->boost = advice_boost(plan);
    EACH (const Candidate, candidate, plan->candidates) {
        Prospect *prospect =
            APPEND(Prospect, collab->prospects, &PROSPECT_SCHEMA, candidate->who->name);
        prospect->rank = candidate->rank;
        prospect->obstacle = g_strdup(candidate->obstacle);
        prospect->ticked = candidate->ticked;
        prospect->best = candidate->best;
        prospect->offered = list_find(candidate->who->offers, collab->name) != NULL;
        prospect->adds = candidate->adds;
        prospect->link = g_strdup(candidate->who->soul_link);
        if (candidate->ticked)
            g_array_append_vals(members, &(Partner){candidate->who->id, 0}, 1);
    }
    if (table_character(sight.table, sight.viewer))
        offer_set(&collab->commit, sight.table,
                  &(Act){ACT_OFFER, sight.viewer, .name = collab->name}, ASKS_NOTHING);
    else if (members->len > 0)
        offer_set(&collab->commit, sight.table,
                  &(Act){ACT_COLLAB, .name = collab->name, .members = members}, ASKS_NOTHING);
    else
        collab->commit.why_not = g_strdup("Nobody is ticked");
}

void collab_work_out(CollabDraft *collab, Sight sight)
{
    list_abilities(collab, sight);
    if (collab->abilities->len == 0)
        text_set(&collab->name, NULL);
    g_ptr_array_set_size(collab->prospects, 0);
    record_reset(&collab->commit.record);
    text_set(&collab->apart, NULL);
    text_set(&collab->boost, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) owners = plan_owners(sight.table, collab->name);
    g_autoptr(Plan) plan = plan_new(sight.table, owners, collab->name, collab->unticked, &error);
    text_set(&collab->failure, error ? error->message : NULL);
    if (plan && collab->name)
        describe_plan(collab, sight, plan);
}

static void set_sum(AspectSum *sum, const Origin *origin, Aspect aspect, Whole total)
{
    sum->total = total;
    sum->base = origin->base[aspect];
    sum->professions = origin->stacked[aspect] - origin->base[aspect];
    sum->ledger = total - origin->stacked[aspect];
}

static void foresee_avatar(Build *build, Sight sight, const Act *act)
{
    g_autoptr(Table) trial = table_copy(sight.table);
    g_autoptr(Roller) roller = roller_new(0); /* for the base's stats, which aren't shown */
    Scene scene = {.table = trial, .roller = roller, .actor = sight.viewer};
    if (!game_play(&scene, act)) {
        offer_bar(&build->spawn, scene.error);
        return;
    }
    const Character *who =
        build->who ? table_character(trial, build->who) : table_named(trial, build->name);
    EACH_TRAIT (trait, who) {
        const Origin origin = avatar_origin(trial->world, who, trait->name);
        TraitSum *sum = APPEND(TraitSum, build->sums, &TRAIT_SUM_SCHEMA, trait->name);
        set_sum(&sum->intensity, &origin, ASPECT_INTENSITY, trait->max_intensity);
        set_sum(&sum->endurance, &origin, ASPECT_ENDURANCE, trait->endurance);
    }
}

void build_work_out(Build *build, Sight sight)
{
    const Character *dead = table_character(sight.table, build->who);
    g_autoptr(GPtrArray) earlier = knobs_take(&build->knobs);
    g_autoptr(GPtrArray) picks = list_new();
    build->levels = 0;
    build->most_levels = table_rules(sight.table)->levels;
    EACH (const Template, profession, sight.table->world->professions) {
        g_autofree char *duties =
            profession->duties->len ? texts_join(profession->duties, "; ") : NULL;
        Knob *knob = knobs_add(build->knobs, earlier, profession->name, LIMIT_TRAIT, duties);
        const Calling *had =
            dead && earlier->len == 0 ? FIND(Calling, dead->avatar.professions, knob->name) : NULL;
        knob->value = had ? had->picked : knob->value;
        build->levels += knob->value;
        if (knob->value > 0)
            APPEND(Calling, picks, &CALLING_SCHEMA, knob->name)->picked = knob->value;
    }
    g_ptr_array_set_size(build->sums, 0);
    record_reset(&build->spawn.record);
    if (build->who && !dead) {
        build->spawn.why_not = g_strdup("No longer at the table");
        return;
    }
    const Act act = {dead ? ACT_RESPAWN : ACT_SPAWN, build->who, .name = build->name,
                     .picks = dead && picks->len == 0 ? NULL : picks};
    offer_set(&build->spawn, sight.table, &act, ASKS_NOTHING);
    foresee_avatar(build, sight, &act);
}
