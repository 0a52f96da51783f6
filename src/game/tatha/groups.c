#include "game/tatha/groups.h"

#include "game/acts/uses.h"
#include "game/ground/approach.h"
#include "game/state/changes.h"
#include "game/tatha/channels.h"
#include "game/time/timing.h"
#include "game/triggers/allowance.h"

Group *group_new(void)
{
    Group *group = g_new(Group, 1);
    *group = (Group){g_ptr_array_new(), g_array_new(FALSE, FALSE, sizeof(Member))};
    return group;
}

void group_free(Group *group)
{
    if (!group)
        return;
    g_ptr_array_unref(group->characters);
    g_array_unref(group->members);
    g_free(group);
}

Member *group_at(const Group *group, guint index)
{
    return &g_array_index(group->members, Member, index);
}

void group_add(Group *group, const Character *who, Whole rank)
{
    Member member = {
        .rank = rank, .link = who->soul_link ? group->members->len + 1 : 0, .chosen = true};
    EACH (const Character, other, group->characters)
        if (member.link > other_at && other->soul_link &&
            name_equal(other->soul_link, who->soul_link))
            member.link = other_at + 1;
    g_ptr_array_add(group->characters, GSIZE_TO_POINTER(who));
    g_array_append_val(group->members, member);
}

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
    g_autoptr(Group) still = approached == APPROACH_MADE
                                 ? group_that_can(scene->table, scene->actor, act, &obstacle)
                                 : NULL;
    if (obstacle)
        tell(scene, table_character(scene->table, id), EVENT_FIZZLES, .text = obstacle->message);
    return obstacle || collaborate(scene, act);
}

static Group *collaborators(const Table *table, const Channel *channel)
{
    Group *group = group_new();
    EACH (Character, who, table->characters) {
        const Channel *theirs = FIND(Channel, who->channels, channel->name);
        if (theirs && theirs->group == channel->group)
            group_add(group, who, theirs->paid_rank);
    }
    return group;
}

/* Returns whether the channel ended. */
static bool collaboration_settle(Scene *scene, const Channel *shared)
{
    g_autoptr(Group) group = collaborators(scene->table, shared);
    g_autofree char *name = g_strdup(shared->name);
    const Whole rank =
        collaboration_output(group->members, table_rules(scene->table)->collaboration).rank;
    EACH (Character, who, group->characters) {
        Channel *channel = FIND(Channel, who->channels, name);
        if (rank == 0) {
            tell(scene, who, EVENT_GROUP_FAILS, .thing = name);
            list_remove(table_touch(scene->table, who)->channels, name);
        } else if (channel->rank != rank) {
            tell(scene, who, EVENT_GROUP_RANK, .thing = name, .rank = rank);
            table_touch(scene->table, who);
            channel->rank = rank;
        }
    }
    return rank == 0;
}

static bool any_collaborate(const Table *table)
{
    EACH (const Character, who, table->characters)
        EACH (const Channel, channel, who->channels)
            if (channel->group)
                return true;
    return false;
}

bool collaborations_settle(Scene *scene)
{
    if (!any_collaborate(scene->table))
        return false;
    g_autoptr(GHashTable) done = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    EACH (const Character, who, scene->table->characters)
        EACH (const Channel, channel, who->channels)
            if (channel->group &&
                g_hash_table_add(done, g_strdup_printf("%lld %s", channel->group, channel->name)) &&
                collaboration_settle(scene, channel))
                return true;
    return false;
}

static bool link_in_use(const Table *table, const char *link)
{
    EACH (const Character, who, table->characters)
        if (who->soul_link && name_equal(who->soul_link, link))
            return true;
    return false;
}

bool play_link(Scene *scene, Character *nobody G_GNUC_UNUSED, const Act *act)
{
    char link[sizeof "Link 2147483647"];
    int number = 0;
    do
        g_snprintf(link, sizeof link, "Link %d", ++number);
    while (link_in_use(scene->table, link));
    g_autoptr(GPtrArray) names = texts_new();
    bool unseen = false;
    EACH_ID (who, scene->table, act->others) {
        text_set(&table_touch(scene->table, who)->soul_link, link);
        texts_add(names, "%s", who->name);
        unseen = unseen || !character_in_sight(who);
    }
    tell(scene, NULL, EVENT_LINKED, .secret = unseen);
    tell_names(scene->listener, names);
    return true;
}

bool play_unlink(Scene *scene, Character *who, const Act *act)
{
    if (!who->soul_link)
        return act->in_group || refuse(scene, "%s is in no Soul Link", who->name);
    text_set(&who->soul_link, NULL);
    tell(scene, who, EVENT_UNLINKED);
    return true;
}
