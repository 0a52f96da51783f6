#include "game/tatha/groups.h"

#include "game/state/changes.h"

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
