#include "table/channels.h"

bool character_can_act(const Character *who, GError **error)
{
    if (who->down)
        return fail(error, "%s is %s", who->name,
                    who->dead ? "dead" : "down, and needs healing first");
    return !who->overloaded ||
           fail(error, "%s is overloaded, and must drop a channel first", who->name);
}

static bool can_pay(const Ability *ability, const Stat *stat, Whole rank, GError **error)
{
    const Whole spent = ability_price(ability, tally_value(ability->instant, stat->name), rank);
    const Whole reserved = ability_price(ability, tally_value(ability->channel, stat->name), rank);
    if (reserved > 0 && !stat_can_reserve(stat, reserved, spent)) {
        g_autofree char *parts =
            spent ? g_strdup_printf(" (%lld + channel %lld)", spent, reserved) : g_strdup("");
        return fail(error,
                    "%s needs %lld %s%s, but only %lld is free (bandwidth %lld, channel %lld)",
                    ability->name, spent + reserved, stat->name, parts, stat_free_bandwidth(stat),
                    stat->bandwidth, stat->channel);
    }
    return stat_can_spend(stat, spent) ||
           fail(error, "%s costs %lld %s, but the bandwidth is only %lld", ability->name, spent,
                stat->name, stat->bandwidth);
}

bool ability_can_use(const Character *who, const Ability *ability, Whole rank, GError **error)
{
    if (!character_can_act(who, error))
        return false;
    if (list_find(who->channels, ability->name))
        return fail(error, "%s's %s is already on", who->name, ability->name);
    EACH (const Stat, stat, who->stats)
        if (!can_pay(ability, stat, rank, error))
            return false;
    return true;
}

Channel *ability_use(Scene *scene, Character *who, const Ability *ability, Whole rank)
{
    g_autoptr(GString) price = g_string_new("");
    if (rank > 1 || rank != ability->rank)
        g_string_printf(price, "rank %lld", rank);
    EACH (Stat, stat, who->stats) {
        const Whole spent = ability_price(ability, tally_value(ability->instant, stat->name), rank);
        const Whole reserved =
            ability_price(ability, tally_value(ability->channel, stat->name), rank);
        stat_change(stat, -spent);
        if (spent > 0)
            text_append(price, ", ", "costs %lld %s (%lld → %lld)", spent, stat->name,
                        stat->bandwidth + spent, stat->bandwidth);
        if (reserved > 0)
            text_append(price, ", ", "reserves %lld %s (%lld free)", reserved, stat->name,
                        stat_free_bandwidth(stat) - reserved);
    }
    const char *verb = ability_is_channeled(ability) ? "channels" : "uses";
    detail(scene, who, "%s %s %s%s%s", who->name, verb, ability->name, price->len ? ": " : "",
           price->str);
    or_plainly(scene, who, "%s %s %s", who->name, verb, ability->name);
    list_remove(who->offers, ability->name);
    if (!ability_is_channeled(ability))
        return NULL;
    Channel *channel = OBTAIN(Channel, who->channels, &CHANNEL_SCHEMA, ability->name);
    channel->rank = channel->paid_rank = rank;
    return channel;
}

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

void group_add(Group *group, Character *who, Whole rank)
{
    Member member = {
        .rank = rank, .link = who->soul_link ? group->members->len + 1 : 0, .chosen = true};
    EACH (const Character, other, group->characters)
        if (member.link > other_at && other->soul_link &&
            name_equal(other->soul_link, who->soul_link))
            member.link = other_at + 1;
    g_ptr_array_add(group->characters, who);
    g_array_append_val(group->members, member);
}

static bool group_can_use(Scene *scene, const Group *group, const Ability *model)
{
    const Character *first = group->characters->pdata[0];
    EACH (const Character, who, group->characters) {
        const Ability *ability = FIND(Ability, who->abilities, model->name);
        if (!ability)
            return refuse(scene, "%s doesn't have %s", who->name, model->name);
        if (!ability_costs_match(model, ability)) {
            g_autofree char *one = ability_price_text(model, model->rank);
            g_autofree char *other = ability_price_text(ability, ability->rank);
            return refuse(scene, "%s must cost all the same, but %s pays %s and %s pays %s",
                          model->name, first->name, one, who->name, other);
        }
        if (!ability_can_use(who, ability, group_at(group, who_at)->rank, &scene->error)) {
            if (!g_str_has_prefix(scene->error->message, who->name))
                g_prefix_error(&scene->error, "%s's ", who->name);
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

bool group_use(Scene *scene, const Group *group, const char *ability, Output *output)
{
    const Character *first = group->characters->pdata[0];
    const Ability *model = FIND(Ability, first->abilities, ability);
    if (!model)
        return refuse(scene, "%s doesn't have %s", first->name, ability);
    *output = collaboration_output(group->members, table_rules(scene->table)->collaboration);
    if (!group_can_use(scene, group, model) ||
        !output_scale(output, ability_unit(model), &scene->error))
        return false;
    if (output->unequal)
        return refuse(scene,
                      "Under the simple rule all must work at one rank; name it, as in %s@%lld",
                      first->name, group_at(group, 0)->rank);
    if (output->rank == 0)
        return refuse(
            scene, "The group would put out %lld (%lld less a loss of %lld), and rank 1 needs %lld",
            output->output, output->gross, output->loss, ability_unit(model));
    const Whole number = unused_group(scene->table);
    const Character *least_known = first;
    EACH (Character, who, group->characters) {
        Channel *channel = ability_use(scene, who, FIND(Ability, who->abilities, ability),
                                       group_at(group, who_at)->rank);
        if (channel) {
            channel->group = number;
            channel->rank = output->rank;
        }
        if (!viewer_sees_numbers(VIEWER_WATCHER, who))
            least_known = who;
    }
    detail(scene, least_known, "Together: %s at rank %lld (%lld less a loss of %lld is %lld)",
           model->name, output->rank, output->gross, output->loss, output->output)
        ->owner = 0;
    return true;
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
            detail(scene, who, "%s's %s ends: the group has fallen to rank 0", who->name, name)
                ->tone = TONE_ALERT;
            list_remove(who->channels, name);
        } else if (channel->rank != rank) {
            detail(scene, who, "%s's %s now works at rank %lld", who->name, name, rank);
            channel->rank = rank;
        }
    }
    return rank == 0;
}

bool collaborations_settle(Scene *scene)
{
    g_autoptr(GHashTable) done = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    EACH (const Character, who, scene->table->characters)
        EACH (const Channel, channel, who->channels)
            if (channel->group &&
                g_hash_table_add(done, g_strdup_printf("%lld %s", channel->group, channel->name)) &&
                collaboration_settle(scene, channel))
                return true;
    return false;
}
