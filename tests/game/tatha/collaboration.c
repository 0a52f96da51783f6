#include "game/tatha/collaboration.h"
#include "tests/support/shell.h"
#include "tests/support/sitting.h"

static const struct {
    const char *ranks;
    int output, rank;
} GROUPS[] = {
    {"4", 160, 4},
    {"4 4", 300, 4},
    {"4 4 4", 420, 5},
    {"4 4 4 4", 520, 5},
    {"4 4 4 4 4", 600, 5},
    {"4 4 4 4 4 4", 660, 6},
    {"4 4 4 4 4 4 4", 700, 6},
    {"4 4 4 4 4 4 4 4", 720, 6},
    {"4 4 4 4 4 4 4 4 4", 720, 6},
    {"4 4 4 4 4 4 4 4 4 4", 700, 6},
    {"2 2", 60, 2},
    {"2 2 2", 60, 2},
    {"1 1", 20, 1},
    {"5 5 5", 900, 6},
    {"2 3", 100, 3},
    {"3 3 2 2", 120, 3},
    {"3 3 2 3", 160, 4},
    {"3 3 2 3 2", 120, 3},
    {"4+4", 320, 5},
    {"3+3 3 3 3", 280, 4},
    {"3+3 3+3 3", 340, 5},
};

TEST_ROWS(the_authors_table_comes_out, GROUPS)
{
    HOLDS(RUN(format("tabletick collab %s", GROUPS[row].ranks)),
          format("output %d, rank %d\n", GROUPS[row].output, GROUPS[row].rank));
}

TEST(all_pay_or_none_does)
{
    sit();
    DO("hit Cleo 85 Energy");
    REFUSED("collab Chorus party", "Cleo");
    DO("collab Chorus Ash@4 Bram");
    GAVE("output", "220");
    IS("Ash.stats.Energy.bandwidth", "60");
    IS("Bram.stats.Energy.bandwidth", "80");
}

TEST(a_shared_channel_is_worked_out_again_as_members_leave)
{
    sit();
    DO("offer party Dome");
    DO("collab Dome");
    IS("Ash.channels.Dome.rank", "4");
    DO("drop Cleo Dome");
    IS("Ash.channels.Dome.rank", "3");
    IS("Ash.offers", "{}");
}

TEST(a_soul_link_counts_once)
{
    sit();
    DO("link Ash Bram");
    DO("plan Chorus");
    GAVE("best", "[Ash,Bram,Cleo]");
    GAVE("output", "220");
    DO("unlink Bram");
    DO("plan Chorus");
    GAVE("output", "180");
}

TEST(the_rule_of_thumb_wants_equal_ranks)
{
    sit();
    DO("rule collaboration simple");
    REFUSED("collab Chorus Ash@4 Bram", "rank");
    DO("collab Chorus Ash Bram");
    GAVE("rank", "3");
    DO("collab Chorus party");
    GAVE("rank", "4");
}

static GArray *random_members(GRand *random, int count)
{
    GArray *members = g_array_new(FALSE, FALSE, sizeof(Member));
    const int highest = g_rand_int_range(random, 1, 6);
    for (int i = 0; i < count; i++) {
        Member member = {.rank = g_rand_int_range(random, 1, highest + 1),
                         .link = g_rand_boolean(random) ? i + 1 : 0};
        if (i > 0 && g_rand_int_range(random, 0, 3) == 0)
            member.link = g_array_index(members, Member, g_rand_int_range(random, 0, i)).link;
        g_array_append_val(members, member);
    }
    return members;
}

/* Higher is better: the output first, and then fewer members. */
static Whole merit(const GArray *members, CollaborationRule rule)
{
    const Output output = collaboration_output(members, rule);
    Whole size = 0;
    for (guint i = 0; i < members->len; i++)
        size += g_array_index(members, Member, i).chosen;
    return output.unequal ? -FOREVER : 100 * output.output - size;
}

TEST_EACH(the_best_group_equals_a_search_of_every_subset, 2)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    for (int trial = 0; trial < 300; trial++) {
        const int count = g_rand_int_range(random, 1, 9);
        g_autoptr(GArray) members = random_members(random, count);
        Whole best = -FOREVER;
        for (int subset = 1; subset < 1 << count; subset++) {
            for (int i = 0; i < count; i++)
                g_array_index(members, Member, i).chosen = subset >> i & 1;
            best = MAX(best, merit(members, (CollaborationRule)row));
        }
        collaboration_choose_best(members, (CollaborationRule)row);
        ck_assert_int_eq(merit(members, (CollaborationRule)row), best);
    }
}

TEST(a_plan_sets_the_group_beside_acting_apart)
{
    sit();
    DO("plan Chorus");
    GAVE("apart.uses", "3");
    GAVE("apart.ranks", "9");
    GAVE("apart.gain", "1");
    DO("plan Chorus Ash Bram");
    GAVE("apart.gain", "0");
    DO("set Bram abilities.Chorus.rank 1");
    DO("set Cleo abilities.Chorus.rank 1");
    DO("plan Chorus");
    GAVE("apart.highest", "3");
    GAVE("apart.gain", "-1");
}

/* Each row is a command to prepare, the ranks to pay for, the group so named, and its rank. */
static const char *const BOOSTS[][4] = {
    {"link Ash Bram", "{Ash:4,Bram:4}", "Ash@4 Bram@4 Cleo", "5"},
    {"set Cleo abilities.Chorus.rank 2", "{Cleo:3}", "Ash Bram Cleo@3", "4"},
    {"hit Ash 70 Energy", "{Bram:4,Cleo:4}", "Ash Bram@4 Cleo@4", "5"},
    {"rule collaboration simple", "{Ash:4,Bram:4,Cleo:4}", "Ash@4 Bram@4 Cleo@4", "5"},
};

TEST_ROWS(paying_what_a_plan_suggests_gains_the_rank, BOOSTS)
{
    sit();
    DO(BOOSTS[row][0]);
    DO("plan Chorus");
    GAVE("boosts", BOOSTS[row][1]);
    GAVE("boosted_rank", BOOSTS[row][3]);
    DO(format("collab Chorus %s", BOOSTS[row][2]));
    GAVE("rank", BOOSTS[row][3]);
}

TEST(a_plan_suggests_nothing_that_is_out_of_reach_or_needs_no_group)
{
    sit();
    DO("plan Chorus Ash Bram");
    GAVE("boosts", "{}");
    DO("hit Ash,Bram 70 Energy");
    DO("plan Chorus");
    GAVE("boosts", "{}");
}
