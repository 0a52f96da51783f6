/* Eustress, overdraft and distress. */
#include "tests/support/sitting.h"

TEST(a_day_of_rest_turns_pending_eustress_into_a_step)
{
    sit();
    DO("intensity Bram Wind 8");
    DO("tick 4");
    IS("Bram.traits.Wind.low.pending", "4");
    DO("intensity Bram Wind 0");
    DO("wait 24h");
    IS("Bram.traits.Wind.endurance_pool", "4.000");
    IS("Bram.traits.Wind.endurance", "1");
    IS("Bram.traits.Wind.endurance_pool_max", "4.0548");
    IS("Bram.advocate.ledger.Wind.low", "4");
}

TEST(training_sends_low_progress_to_max_intensity)
{
    sit();
    DO("train Bram Wind intensity");
    for (int day = 0; day < 2; day++) {
        DO("intensity Bram Wind 8");
        DO("tick 4");
        DO("rest 24h");
    }
    IS("Bram.traits.Wind.max_intensity", "9");
    IS("Bram.traits.Wind.endurance", "0");
}

TEST(bursts_raise_max_intensity)
{
    sit();
    for (int week = 0; week < 2; week++) {
        DO("intensity Ash Strength 100%");
        DO("tick");
        DO("rest 3d");
    }
    IS("Ash.traits.Strength.max_intensity", "25");
    IS("Ash.traits.Strength.high.progress", "88.49");
}

TEST(overdraft_eats_the_ledger_and_then_a_point)
{
    sit();
    DO("overdraft Bram Grip on");
    DO("intensity Bram Grip 16");
    DO("tick");
    IS("Bram.traits.Grip.endurance_pool", "0.4");
    DO("tick");
    IS("Bram.advocate.ledger.Grip.low", "0.8");
    DO("tick");
    IS("Bram.traits.Grip.low.distress", "3.2");
    SAYS("show Bram", "loses a point in 1 tick");
    DO("tick");
    IS("Bram.traits.Grip.endurance", "6");
    IS("Bram.traits.Grip.low.distress", "2.8595");
}

TEST(distress_with_nothing_left_to_take_disables)
{
    sit();
    DO("overdraft Bram Wind on");
    DO("intensity Bram Wind 8");
    DO("tick 200");
    IS("Bram.traits.Wind.max_intensity", "5");
    IS("Bram.traits.Wind.disabled", "true");
    IS("Bram.traits.Wind.intensity", "0");
    REFUSED("check Bram Wind", "disabled");
    DO("set Bram attributes.Wind.disabled false");
    DO("intensity Bram Wind 5");
}

TEST(a_wait_stops_before_an_overdraft)
{
    sit();
    DO("overdraft Bram Wind on");
    DO("intensity Bram Wind 8");
    SAYS("wait 1h", "overdrawn");
    IS("clock.seconds", "40");
    REFUSED("wait 1h", "overdrawn");
}
