/* Tatha's stats, channels, overloads, ranks and maximums. */
#include "tests/support/sitting.h"

TEST(an_instant_spends_and_a_channel_reserves)
{
    sit();
    DO("use Ash Bolt");
    GAVE("rank", "2");
    DO("use Ash Ward");
    IS("Ash.stats.Energy.bandwidth", "80");
    IS("Ash.stats.Energy.channel", "30");
    REFUSED("use Ash Ward", "already");
    DO("drop Ash Ward");
    IS("Ash.channels", "{}");
    IS("Ash.stats.Energy.bandwidth", "80");
}

TEST(a_refusal_gives_the_numbers)
{
    sit();
    DO("use Ash Ward");
    DO("hit Ash 45 Energy");
    REFUSED("use Ash Soar", "Soar needs 40 Energy, but only 25 is free (bandwidth 55, channel 30)");
}

TEST(a_burst_channel_must_fit_in_what_its_instant_leaves)
{
    sit();
    DO("hit Ash 76 Energy");
    REFUSED("use Ash Flare", "Flare");
    DO("heal Ash 1 Energy");
    DO("use Ash Flare");
    DO("drop Ash Flare");
    IS("Ash.stats.Energy.bandwidth", "15");
}

TEST(several_stats_are_all_paid_or_none)
{
    sit();
    DO("set Ash abilities.Pact {instant: {Energy: 5, Health: 41}}");
    REFUSED("use Ash Pact", "41 Health");
}

static const struct {
    const char *loss, *overloaded, *channel;
} OVERLOADS[] = {
    {"30", "false", "70"}, {"45", "true", "70"}, {"65", "false", "30"}, {"71", "false", "0"}};

TEST_ROWS(an_overload_is_a_choice_only_when_there_is_one, OVERLOADS)
{
    sit();
    DO("use Ash Ward");
    DO("use Ash Soar");
    DO(format("hit Ash %s Energy", OVERLOADS[row].loss));
    IS("Ash.overloaded", OVERLOADS[row].overloaded);
    IS("Ash.stats.Energy.channel", OVERLOADS[row].channel);
}

TEST(an_overload_holds_time_until_it_is_settled)
{
    sit();
    DO("use Ash Ward");
    DO("use Ash Soar");
    DO("hit Ash 45 Energy");
    REFUSED("tick", "overloaded");
    REFUSED("use Ash Bolt", "overloaded");
    DO("drop Ash Ward");
    DO("tick");
    IS("clock.seconds", "10");
}

TEST(the_newest_channel_can_go_without_asking)
{
    sit();
    DO("rule overload newest");
    DO("use Ash Soar");
    DO("use Ash Ward");
    DO("hit Ash 45 Energy");
    IS("Ash.channels", "{Soar:{rank:1,targets:[]}}");
}

static const char *const SHAPES[][3] = {
    {"damage=2 range=1", "4", "20"}, {"damage=2 range=1 touch", "3", "60"},
    {"rank 1", "1", "90"},           {"touch", "1", "90"},
    {"rank 3", "3", "60"},
};

TEST_ROWS(each_rank_doubles_the_price, SHAPES)
{
    sit();
    DO(format("use Ash Bolt %s", SHAPES[row][0]));
    GAVE("rank", SHAPES[row][1]);
    IS("Ash.stats.Energy.bandwidth", SHAPES[row][2]);
}

TEST(shaping_stays_within_the_sheet)
{
    sit();
    REFUSED("use Ash Bolt damage=4", "3");
    REFUSED("use Ash Bolt rank 2 damage=1", "not both");
    DO("set Ash abilities.Bolt.instant.Energy 5");
    DO("use Ash Bolt rank 1");
    IS("Ash.stats.Energy.bandwidth", "97");
}

TEST(a_higher_maximum_gives_nothing_and_a_lower_one_cuts)
{
    sit();
    DO("equip Ash Torc");
    IS("Ash.stats.Energy.max", "120");
    IS("Ash.stats.Energy.bandwidth", "100");
    DO("use Ash Swell");
    DO("refill Ash");
    IS("Ash.stats.Health.bandwidth", "50");
    DO("unequip Ash Torc");
    DO("drop Ash Swell");
    IS("Ash.stats.Energy.bandwidth", "100");
    IS("Ash.stats.Health.bandwidth", "40");
}
