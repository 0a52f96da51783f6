#include "game/tatha/plan.h"
#include "game/tatha/channels.h"

static void candidate_free(Candidate *candidate)
{
    g_free(candidate->obstacle);
    g_free(candidate);
}

void plan_free(Plan *plan)
{
    if (!plan)
        return;
    g_ptr_array_unref(plan->candidates);
    g_array_unref(plan->boosts);
    g_free(plan);
}

GPtrArray *plan_owners(const Table *table, const char *ability)
{
    GPtrArray *owners = g_ptr_array_new();
    for (Side side = SIDE_PARTY; side <= SIDE_FOE && owners->len == 0; side++)
        EACH (Character, who, table->characters)
            if (who->side == side && !who->benched && list_find(who->sheet->abilities, ability))
                g_ptr_array_add(owners, who);
    return owners;
}

GPtrArray *abilities_among(const GPtrArray *characters)
{
    GPtrArray *names = texts_new();
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    EACH (const Character, who, characters)
        EACH (const Ability, ability, who->sheet->abilities)
            if (g_hash_table_add(seen, name_key(ability->name)))
                texts_add(names, "%s", ability->name);
    return names;
}

/* Those who can pay, and whose costs are the model's. */
static Group *able_like(const Table *table, const Plan *plan, const Ability *model)
{
    Group *group = group_new();
    EACH (const Candidate, candidate, plan->candidates)
        if (!candidate->obstacle &&
            ability_costs_match(model,
                                FIND(Ability, candidate->who->sheet->abilities, model->name)))
            group_add(group, table_character(table, candidate->who->id), candidate->rank);
    return group;
}

static guint chosen_count(const Group *group)
{
    guint count = 0;
    for (guint i = 0; i < group->members->len; i++)
        count += group_at(group, i)->chosen;
    return count;
}

/* Only those with equal costs can work together, so each set of costs is tried. */
static bool find_best(const Table *table, Plan *plan, const char *name, Group **best,
                      GError **error)
{
    const CollaborationRule rule = table_rules(table)->collaboration;
    g_autoptr(GHashTable) tried = g_hash_table_new(NULL, NULL);
    EACH (const Candidate, candidate, plan->candidates) {
        if (candidate->obstacle || g_hash_table_contains(tried, candidate->who))
            continue;
        const Ability *model = FIND(Ability, candidate->who->sheet->abilities, name);
        g_autoptr(Group) group = able_like(table, plan, model);
        EACH (Character, member, group->characters)
            g_hash_table_add(tried, member);
        collaboration_choose_best(group->members, rule);
        Output output = collaboration_output(group->members, rule);
        if (!output_scale(&output, ability_unit(model), error))
            return false;
        if (*best &&
            (output.output != plan->best.output ? output.output < plan->best.output
                                                : chosen_count(group) >= chosen_count(*best)))
            continue;
        plan->best = output;
        group_free(*best);
        *best = g_steal_pointer(&group);
    }
    return true;
}

static bool is_named(const GPtrArray *names, const char *sought)
{
    for (guint i = 0; names && i < names->len; i++)
        if (name_equal(names->pdata[i], sought))
            return true;
    return false;
}

static bool weigh(Plan *plan, const Group *group, Whole unit, CollaborationRule rule,
                  GError **error)
{
    plan->ticked = collaboration_output(group->members, rule);
    guint place = 0;
    if (!output_scale(&plan->ticked, unit, error))
        return false;
    EACH (Candidate, candidate, plan->candidates) {
        if (candidate->obstacle)
            continue;
        Member *member = group_at(group, place++);
        member->chosen = !member->chosen;
        Output otherwise = collaboration_output(group->members, rule);
        member->chosen = !member->chosen;
        if (!output_scale(&otherwise, unit, error))
            return false;
        candidate->adds = (plan->ticked.output - otherwise.output) * (member->chosen ? 1 : -1);
    }
    return true;
}

static void advise(Plan *plan, const Group *group, const char *ability, CollaborationRule rule)
{
    Apart *apart = &plan->apart;
    EACH_IN (const Member, member, group->members) {
        if (!member->chosen)
            continue;
        apart->uses++;
        apart->ranks += member->rank;
        apart->highest = MAX(apart->highest, member->rank);
    }
    apart->gain = plan->ticked.unequal ? 0 : plan->ticked.rank - apart->highest;
    /* A rank that one of them has alone is not worth paying for. */
    plan->boosted_rank = MAX(plan->ticked.unequal ? 0 : plan->ticked.rank, apart->highest) + 1;
    g_autoptr(GArray) boosts = group_boosts(group, ability, rule, plan->boosted_rank);
    g_array_append_vals(plan->boosts, boosts->data, boosts->len);
}

Plan *plan_new(const Table *table, const GPtrArray *owners, const char *ability,
               const GPtrArray *unticked, GError **error)
{
    g_autoptr(Plan) plan = g_new0(Plan, 1);
    plan->candidates = g_ptr_array_new_with_free_func((GDestroyNotify)candidate_free);
    plan->boosts = g_array_new(FALSE, FALSE, sizeof(Boost));
    EACH (const Character, who, table->characters) {
        const Ability *owned = FIND(Ability, who->sheet->abilities, ability);
        if (!owned || !list_find(owners, who->name))
            continue;
        g_autoptr(GError) obstacle = NULL;
        ability_can_use(table, who, owned, owned->rank, &obstacle);
        const Candidate candidate = {.who = who,
                                     .rank = owned->rank,
                                     .obstacle = obstacle ? g_strdup(obstacle->message) : NULL};
        g_ptr_array_add(plan->candidates, g_memdup2(&candidate, sizeof candidate));
    }
    g_autoptr(Group) group = NULL;
    if (!find_best(table, plan, ability, &group, error))
        return NULL;
    if (!group)
        return g_steal_pointer(&plan);
    guint place = 0;
    Whole unit = 0;
    EACH (Candidate, candidate, plan->candidates) {
        if (place < group->characters->len && group->characters->pdata[place] == candidate->who) {
            Member *member = group_at(group, place++);
            candidate->best = member->chosen;
            candidate->ticked = member->chosen = !is_named(unticked, candidate->who->name);
            unit = ability_unit(FIND(Ability, candidate->who->sheet->abilities, ability));
        } else if (!candidate->obstacle) {
            candidate->obstacle = g_strdup("Its costs differ from the others'");
        }
    }
    const CollaborationRule rule = table_rules(table)->collaboration;
    if (!weigh(plan, group, unit, rule, error))
        return NULL;
    advise(plan, group, ability, rule);
    return g_steal_pointer(&plan);
}
