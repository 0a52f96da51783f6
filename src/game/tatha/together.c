#include "game/tatha/together.h"

#include "game/acts/uses.h"
#include "game/ground/approach.h"
#include "game/state/changes.h"
#include "game/tatha/channels.h"
#include "game/tatha/groups.h"
#include "game/time/timing.h"
#include "game/triggers/allowance.h"

static bool group_can_use(const Table *table, const Group *group, const Ability *model,
                          GError **error)
{
    const Character *first = group->characters->pdata[0];
    EACH (const Character, who, group->characters) {
        const Ability *ability = FIND(Ability, who->sheet->abilities, model->name);

        if (!ability_costs_match(model, ability)) {
            g_autofree char *one = ability_price_text(model, model->rank);
            g_autofree char *other = ability_price_text(ability, ability->rank);
            return fail(error, "%s must cost all the same, but %s pays %s and %s pays %s",
                        model->name, first->name, one, who->name, other);
        }
        if (!ability_is_ready(table, who, ability, error))
            return false;
        if (!ability_can_pay(who, ability, group_at(group, who_at)->rank, error)) {
            g_prefix_error(error, "%s's ", who->name);
            return false;
        }
    }
    return true;
}

static Whole unused_group(const Table *table)
{
    Whole highest = 0;
    EACH (const Character, who, table->characters)
        EACH (const Channel, channel, who->channels)
            highest = MAX(highest, channel->group);
    return highest + 1;
}

static void gather_offers(const Table *table, const char *ability, Group *group)
{
    EACH (const Character, who, table->characters)
        if (!who->benched && list_find(who->offers, ability))
            group_add(group, who, tally_value(who->offers, ability));
}

static bool gather(Scene *scene, const Act *act, Group *group)
{
    EACH_IN (const Partner, partner, act->members) {
        const Character *who = table_character(scene->table, partner->id);
        const Ability *ability = FIND(Ability, who->sheet->abilities, act->name);
        if (!ability && !act->in_group)
            return refuse(scene, "%s doesn't have %s", who->name, act->name);
        if (g_ptr_array_find(group->characters, who, NULL))
            return refuse(scene, "%s is named twice", who->name);
        if (ability)
            group_add(group, who, partner->rank ? partner->rank : ability->rank);
    }
    if (!act->members)
        gather_offers(scene->table, act->name, group);
    return group->members->len > 0 || fail_as(&scene->error, FAULT_INCOMPLETE,
                                              "Nobody has offered %s: name the members", act->name);
}

/* In points. */
static bool group_output(const Table *table, const Group *group, const Ability *model,
                         Output *output, GError **error)
{
    const Character *first = group->characters->pdata[0];
    *output = collaboration_output(group->members, table_rules(table)->collaboration);
    if (!group_can_use(table, group, model, error) ||
        !output_scale(output, ability_unit(model), error))
        return false;
    if (output->unequal)
        return fail(error,
                    "Under the simple rule all must work at one rank; name it, as in %s@%lld",
                    first->name, group_at(group, 0)->rank);
    return output->rank > 0 ||
           fail(error,
                "The group would put out %lld (%lld less a loss of %lld), and rank 1 needs %lld",
                output->output, output->gross, output->loss, ability_unit(model));
}

Whole offers_rank(const Table *table, const char *ability, GPtrArray *names)
{
    g_autoptr(Group) group = group_new();
    gather_offers(table, ability, group);
    EACH (const Character, who, group->characters)
        texts_add(names, "%s", who->name);
    if (names->len < 2)
        return 0;
    const Character *first = group->characters->pdata[0];
    Output output;
    return group_output(table, group, FIND(Ability, first->sheet->abilities, ability), &output,
                        NULL)
               ? output.rank
               : 0;
}

/* The group's rank pays the Rank Cost, so Restrictions buy ranks beyond it as they do for one. */
static bool group_ranking(Scene *scene, const Ability *model, const Act *act, Whole rank,
                          Ranking *ranking)
{
    if (!ability_ranking(model, act, rank, ranking, &scene->error))
        return false;
    if (ranking->cost > rank)
        return refuse(scene, "That has a Rank Cost of %lld, and the group reaches only rank %lld",
                      ranking->cost, rank);
    *ranking = (Ranking){MAX(ranking->rank, rank), rank};
    return true;
}

/* Any member's channel keeps the effect up, so each has all that the first one's has. */
static void share_channel(const Group *group, const Channel *first)
{
    static const char *const SHARED[] = {"eased", "steps", "targets", "holds"};
    EACH (const Character, who, group->characters)
        for (size_t i = 0; who_at > 0 && i < G_N_ELEMENTS(SHARED); i++)
            field_copy(list_find(who->channels, first->name), &first->record,
                       schema_field(&CHANNEL_SCHEMA, SHARED[i], PLAY));
}

/* All pay, or none does. */
static bool collaborate(Scene *scene, const Act *act)
{
    g_autoptr(Group) group = group_new();
    if (!gather(scene, act, group))
        return false;
    Character *first = group->characters->pdata[0];
    const Ability *model = FIND(Ability, first->sheet->abilities, act->name);
    Output output;
    Use use = {.who = first, .ability = model, .act = act};
    if (!group_output(scene->table, group, model, &output, &scene->error) ||
        !group_ranking(scene, model, act, output.rank, &use.ranking))
        return false;

    const Whole number = unused_group(scene->table);
    const Character *least_known = first;
    EACH (Character, who, group->characters) {
        const Whole rank = group_at(group, who_at)->rank;
        table_touch(scene->table, who);
        timing_note_collaboration(scene, who);
        Channel *channel = ability_pay(scene, who, FIND(Ability, who->sheet->abilities, act->name),
                                       (Ranking){rank, rank});
        ability_spend_use(who, FIND(Ability, who->sheet->abilities, act->name));
        if (channel) {
            channel->group = number;
            channel->rank = output.rank;
        }
        use.channel = who == first ? channel : use.channel;
        if (!viewer_sees_numbers(VIEWER_WATCHER, who) && least_known->side == SIDE_PARTY)
            least_known = who;
    }
    tell(scene, least_known, EVENT_TOGETHER, .thing = model->name,
         .group = {output.gross, output.loss, output.output, output.rank},
         .secret = !viewer_sees_numbers(VIEWER_WATCHER, least_known));
    if (use.ranking.rank != output.rank)
        tell_also(scene, PART_WORKS_AT, .ranks = {use.ranking.rank, output.rank});
    tell_steps(scene, act->steps);
    if (!use_together(scene, use))
        return false;
    if (use.channel)
        share_channel(group, use.channel);
    return true;
}

static Group *group_that_can(const Table *table, Viewer actor, const Act *act, GError **error)
{
    Scene scene = {.table = GSIZE_TO_POINTER(table), .actor = actor};
    g_autoptr(Group) group = group_new();
    bool there = true;
    EACH_IN (const Partner, partner, act->members)
        there = there && table_character(table, partner->id);
    if ((there || refuse(&scene, "One of the group has left")) && gather(&scene, act, group)) {
        const Character *first = group->characters->pdata[0];
        group_output(table, group, FIND(Ability, first->sheet->abilities, act->name), &(Output){0},
                     &scene.error);
    }
    if (!scene.error)
        return g_steal_pointer(&group);
    g_propagate_error(error, scene.error);
    return NULL;
}

/* On a map it is made from where its first member stands. */
bool play_collab(Scene *scene, Character *nobody G_GNUC_UNUSED, const Act *act)
{
    g_autoptr(Group) group = group_that_can(scene->table, scene->actor, act, &scene->error);
    if (!group)
        return false;
    Character *first = group->characters->pdata[0];
    const Whole id = first->id;
    const Approach approached =
        approach(scene, first, act, FIND(Ability, first->sheet->abilities, act->name));
    if (approached == APPROACH_REFUSED || approached == APPROACH_FOILED)
        return approached == APPROACH_FOILED;
    g_autoptr(GError) obstacle = NULL;
    G_GNUC_UNUSED g_autoptr(Group) still =
        approached == APPROACH_MADE ? group_that_can(scene->table, scene->actor, act, &obstacle)
                                    : NULL;
    if (obstacle)
        tell(scene, table_character(scene->table, id), EVENT_FIZZLES, .text = obstacle->message);
    return obstacle || collaborate(scene, act);
}
