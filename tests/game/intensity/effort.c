/* What intensities cost, recovery, checks and chases. */
#include "tests/support/sitting.h"

static const char *const COSTS[][3] = {
    {"4", "10.3750", "100"},  {"5", "10.1250", "100"},    {"8", "9.3750", "100"},
    {"12", "7.8750", "100"},  {"16", "6.3750", "100"},    {"24", "10.3750", "0"},
    {"90%", "10.3750", "75"}, {"80%", "10.3750", "87.5"}, {"75%", "10.3750", "90"},
    {"18", "10.3750", "90"},
};

TEST_ROWS(a_tick_pays_from_one_pool, COSTS)
{
    sit();
    DO(format("intensity Ash Strength %s", COSTS[row][0]));
    DO("tick");
    IS("Ash.traits.Strength.endurance_pool", COSTS[row][1]);
    IS("Ash.traits.Strength.burst_pool", COSTS[row][2]);
}

static const char *const SPRINTS[][2] = {{"100%", "0.00"},    {"89.05%", "76.76"},
                                         {"75.95%", "90.09"}, {"82.5%", "83.425"},
                                         {"65.04%", "97.89"}, {"30.08%", "98.945"}};

TEST_ROWS(the_sprint_table_runs_in_straight_lines, SPRINTS)
{
    sit();
    DO("rule burst_table sprint");
    DO(format("intensity Bram Run %s", SPRINTS[row][0]));
    DO("tick");
    IS("Bram.traits.Run.burst_pool", SPRINTS[row][1]);
}

TEST(a_low_percentage_needs_its_setting)
{
    sit();
    REFUSED("intensity Ash Strength 50%", "low_burst");
    REFUSED("intensity Ash Strength 25", "24");
    DO("rule low_burst true");
    DO("intensity Ash Strength 50%");
    DO("tick");
    IS("Ash.traits.Strength.burst_pool", "95");
}

TEST(twelve_ticks_at_70_percent_are_affordable)
{
    sit();
    DO("intensity Bram Run 70%");
    DO("tick 12");
    IS("Bram.traits.Run.intensity", "50");
    SAYS("tick", "Run");
    IS("Bram.traits.Run.intensity", "4");
}

static const char *const RECOVERIES[][3] = {{"0", "1/3", "2.000"}, {"1", "1/3", "1.500"},
                                            {"2", "1/3", "1.000"}, {"3", "1/3", "0.667"},
                                            {"3", "1/4", "0.500"}, {"4", "1/3", "0.000"}};

TEST_ROWS(low_intensities_recover_at_their_rates, RECOVERIES)
{
    sit();
    DO(format("rule recovery_at_3 %s", RECOVERIES[row][1]));
    DO("set Bram attributes.Wind.endurance_pool 0");
    DO(format("intensity Bram Wind %s", RECOVERIES[row][0]));
    DO("wait 12h");
    IS("Bram.traits.Wind.endurance_pool", RECOVERIES[row][2]);
}

TEST(recovery_stops_after_sixteen_waking_hours)
{
    sit();
    DO("set Bram attributes.Wind.burst_pool 0");
    DO("routine Bram off");
    DO("wait 20h");
    IS("Bram.traits.Wind.burst_pool", "22.2");
    SAYS("show Bram", "no recovery");
    DO("rest 8h");
    DO("wait 1h");
    IS("Bram.traits.Wind.burst_pool", "22.2");
    for (int meal = 0; meal < 3; meal++)
        DO("eat Bram");
    DO("wait 9h");
    IS("Bram.traits.Wind.burst_pool", "34.7");
}

TEST(a_check_adds_up_and_is_paid_for_on_the_tick)
{
    sit();
    DO("check Ash Run@16 Strength@14 Hills vs 32");
    GAVE("total", "32");
    GAVE("success", "true");
    GAVE("mph", "12");
    DO("tick");
    IS("Ash.traits.Run.intensity", "0");
    IS("Ash.traits.Run.endurance_pool", "0.84");
    REFUSED("check Ash Run@16", "0.84");
    DO("check Bram Run@72");
    GAVE("mph", "28");
}

TEST(a_pace_covers_ground_until_the_fight_ends)
{
    sit();
    DO("pace Ash Run@16 Strength@16");
    DO("tick");
    IS("Ash.pace.yards", "58.667");
    REFUSED("pace Bram Grip@4", "speed");
    DO("end");
    IS("Ash.traits.Run.intensity", "0");
    IS("Ash.pace", "null");
}

static void fight_at_12_and_5(void)
{
    sit();
    DO("next");
    DO("intensity Ash Strength 12");
    DO("intensity Ash Run 5");
}

TEST(resume_goes_back_to_the_intensities_that_the_last_fight_ended_at)
{
    fight_at_12_and_5();
    REFUSED("resume Ash", "no intensities from an earlier fight");
    DO("end");
    IS("Ash.traits.Strength.intensity", "0");
    DO("next");
    DO("end"); /* a fight at rest is not one to go back to */
    DO("resume party");
    IS("Ash.traits.Strength.intensity", "12");
    IS("Ash.traits.Run.intensity", "5");
    IS("Bram.traits.Run.intensity", "0");
    DO("undo");
    IS("Ash.traits.Run.intensity", "0");
    sit_as("Bram");
    REFUSED("resume Ash", "own player");
    sit_as("Ash");
    DO("resume");
    IS("Ash.traits.Run.intensity", "5");
}

TEST(one_who_fell_in_a_fight_resumes_once_healed)
{
    fight_at_12_and_5();
    DO("hit Ash 40");
    REFUSED("resume Ash", "Ash");
    DO("heal Ash 1");
    DO("resume Ash");
    IS("Ash.traits.Strength.intensity", "12");
}

TEST(resume_keeps_to_what_a_trait_can_now_do)
{
    fight_at_12_and_5();
    DO("end");
    DO("set Ash attributes.Strength.max_intensity 9");
    DO("set Ash skills.Run.disabled true");
    DO("resume Ash");
    IS("Ash.traits.Strength.intensity", "9");
    IS("Ash.traits.Run.intensity", "0");
}

TEST(the_dead_are_shown_making_no_effort)
{
    sit();
    DO("check Ash Strength@14");
    DO("kill Ash");
    LACKS(DO("show Ash"), "for a check");
}
