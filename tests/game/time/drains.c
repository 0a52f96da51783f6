/* Conditions, Overpowering and Contests. */
#include "tests/support/sitting.h"

TEST(a_drain_fires_on_its_period_and_runs_out)
{
    sit();
    DO("afflict Ash Burn drain 3 Health every 2 for 50s");
    DO("tick 3");
    IS("Ash.stats.Health.bandwidth", "37");
    IS("Ash.conditions.Burn.ticks_left", "2");
    DO("tick 9");
    IS("Ash.stats.Health.bandwidth", "34");
    IS("Ash.conditions", "{}");
}

TEST(a_save_that_is_met_avoids_the_firing)
{
    sit();
    DO("afflict Ash Safe drain 3 Health unless 1d6+9 vs 10");
    DO("afflict Ash Doomed drain 1 Health unless 1d6 vs 7");
    DO("tick 5");
    IS("Ash.stats.Health.bandwidth", "35");
}

TEST(regeneration_comes_before_drains)
{
    sit();
    DO("afflict Bram Leak drain 5 Energy");
    DO("tick 2");
    IS("Bram.stats.Energy.bandwidth", "92");
}

TEST(a_condition_waits_for_its_bearers_turn)
{
    sit();
    DO("next");
    DO("next");
    DO("afflict Ash Stun drain 1 Health for 1");
    DO("next");
    DO("next");
    IS("Ash.conditions.Stun.ticks_left", "0");
    DO("tick");
    DO("next");
    IS("Ash.conditions", "{}");
    IS("Ash.stats.Health.bandwidth", "39");
}

TEST(until_ends_as_a_turn_starts_and_through_as_it_ends)
{
    sit();
    DO("next");
    DO("afflict Cleo Early until Bram");
    DO("afflict Cleo Late through Bram");
    DO("next");
    IS("Cleo.conditions.Early", "-");
    IS("Cleo.conditions.Late.through", "Bram");
    DO("next");
    IS("Cleo.conditions", "{}");
}

TEST(overpowering_ends_with_its_channel)
{
    sit();
    REFUSED("overpower Ash Ward drain 5 Energy", "isn't");
    DO("use Ash Ward");
    DO("overpower Ash Ward drain 5 Energy");
    DO("tick 100");
    IS("Ash.stats.Energy.bandwidth", "25");
    IS("Ash.channels", "{}");
    IS("Ash.conditions", "{}");
}

TEST(a_contest_drains_the_lower_until_one_is_spent)
{
    sit();
    DO("contest Ash 1d6 vs Cleo 1d6+6 drain 30 Energy");
    DO("tick 6");
    IS("Ash.stats.Energy.bandwidth", "0");
    IS("Cleo.stats.Energy.bandwidth", "100");
    IS("Cleo.conditions", "{}");
}

TEST(a_tie_drains_neither_and_a_cure_ends_both_sides)
{
    sit();
    DO("contest Ash 3 vs Cleo 3 drain 30 Energy");
    DO("tick");
    IS("Ash.stats.Energy.bandwidth", "100");
    DO("cure Cleo Contest");
    IS("Ash.conditions", "{}");
}
