#include "game/tatha/boost.h"

#include "base/limits.h"
#include "game/tatha/channels.h"

typedef struct {
    const Group *group;
    GArray *members; /* the group's, at the ranks being tried */
    const char *ability;
    CollaborationRule rule;
    Whole goal;
} Bidding;

static const Ability *share_at(const Bidding *bidding, guint place)
{
    const Character *who = bidding->group->characters->pdata[place];
    return FIND(Ability, who->sheet->abilities, bidding->ability);
}

static bool reaches_goal(const Bidding *bidding)
{
    const Output output = collaboration_output(bidding->members, bidding->rule);
    return !output.unequal && output.rank >= bidding->goal;
}

/* The one whose next rank costs least, and of those the one who adds most; or NULL. */
static Member *next_to_raise(const Bidding *bidding)
{
    Member *best = NULL;
    Whole fewest = FOREVER;
    EACH_IN (Member, member, bidding->members) {
        const Ability *share = share_at(bidding, member_at);
        const Whole doublings = member->rank - share->rank;
        const Whole next = member->rank + 1;
        const bool better =
            !best || doublings < fewest || (doublings == fewest && member->rank > best->rank);
        if (better && member->chosen && next < bidding->goal && next <= LIMIT_RANK &&
            ability_can_pay(bidding->group->characters->pdata[member_at], share, next, NULL)) {
            best = member;
            fewest = doublings;
        }
    }
    return best;
}

/* A later step may have made an earlier one needless. */
static void take_back_spare(const Bidding *bidding, Member *member, Whole owned)
{
    while (member->rank > owned) {
        member->rank--;
        if (!reaches_goal(bidding)) {
            member->rank++;
            return;
        }
    }
}

GArray *group_boosts(const Group *group, const char *ability, CollaborationRule rule, Whole rank)
{
    GArray *boosts = g_array_new(FALSE, FALSE, sizeof(Boost));
    g_autoptr(GArray) members = g_array_copy(group->members);
    const Bidding bidding = {group, members, ability, rule, rank};
    while (!reaches_goal(&bidding)) {
        Member *member = next_to_raise(&bidding);
        if (!member)
            return boosts;
        member->rank++;
    }
    EACH_IN (Member, member, members) {
        const Ability *share = share_at(&bidding, member_at);
        take_back_spare(&bidding, member, share->rank);
        const Whole unit = ability_unit(share);
        const Boost boost = {group->characters->pdata[member_at], member->rank,
                             ability_price(share, unit, member->rank) - unit};
        if (member->rank > share->rank)
            g_array_append_val(boosts, boost);
    }
    return boosts;
}
