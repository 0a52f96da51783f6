/* The numbers that the authors leave open. */
#include "tests/support/shell.h"
#include "tests/support/sitting.h"

static void sit_with_a_lifter(void)
{
    sit_at_empty();
    write_file("one.yaml", "base: {attributes: {Might: 8}}\n"
                           "professions: {Smith: {attributes: {Might: 10}}}\n"
                           "characters: {Ash: {stats: {Health: 9}, attributes: {Might: 100}}}");
    DO("load one.yaml");
}

static const char *const BURSTS[][3] = {
    {"{100: 50, 50: 10}", "75%", "70"}, {"{50: 10, 100: 50}", "30", "90"},
    {"{80%: 20%, 40: 0}", "100", "80"}, {"{80: 20, 40: 0}", "20", "100.000"},
    {"{60: 12.5}", "99", "87.5"},       {"SPRINT", "100", "0"},
};

TEST_ROWS(a_burst_table_has_straight_lines_and_level_ends, BURSTS)
{
    sit_with_a_lifter();
    DO(format("rule burst_table %s", BURSTS[row][0]));
    DO(format("intensity Ash Might %s", BURSTS[row][1]));
    DO("tick");
    IS("Ash.traits.Might.burst_pool", BURSTS[row][2]);
    RUN("tabletick export " TABLE " > all.yaml && tabletick check all.yaml");
}

TEST(a_burst_table_is_checked)
{
    sit_with_a_lifter();
    REFUSED("rule burst_table {}", "rows of percentages");
    REFUSED("rule burst_table {101: 5}", "0 to 100");
    REFUSED("rule burst_table {50: 5, 50.0: 6}", "same percentage");
    REFUSED("rule burst_table fast", "reps, sprint");
}

TEST(the_costs_of_max_intensity_are_settings)
{
    sit_with_a_lifter();
    DO("set Ash attributes.Might {max_intensity: 16, high: {progress: 7}}");
    DO("rule high_intensity_cost 7");
    IS("Ash.traits.Might.max_intensity", "17");
    DO("set Ash attributes.Wit {max_intensity: 7, training: intensity, low: {progress: 2.2}}");
    IS("Ash.traits.Wit.max_intensity", "7");
    DO("rule low_intensity_cost 2");
    IS("Ash.traits.Wit.max_intensity", "8");
}

TEST(a_spawn_follows_its_settings)
{
    sit_with_a_lifter();
    DO("rule respawn_from base");
    DO("rule emeritus_share 30");
    DO("rule routine_bonus 2.5");
    DO("rule step_price 2");
    DO("quest Ash Smith");
    DO("quest Ash Smith");
    DO("emeritus Ash Smith 1");
    DO("set Ash routine.credit 2");
    DO("kill Ash");
    DO("respawn Ash");
    IS("Ash.traits.Might.max_intensity", "21");
    IS("Ash.discretionary", "25");
    DO("buy Ash Might endurance");
    IS("Ash.discretionary", "23");
}

TEST(foes_ignore_the_limit_on_level_ups)
{
    sit_with_a_lifter();
    REFUSED("set Ash manifestations.Imp {bond: 5, tier: d12}", "level_ups");
    DO("define bestiary.Wyrm.manifestations.Fire {bond: 5, tier: d10}");
    DO("add Wyrm");
    DO("levelup Wyrm Fire tier");
    DO("rule level_ups 8");
    DO("set Ash manifestations.Imp {bond: 5, tier: d12}");
    REFUSED("rule level_ups 5", "level-ups");
}

TEST(the_collaboration_table_has_the_formula_beside_the_rule_of_thumb)
{
    HOLDS(RUN("tabletick collab --table | grep '^ *3 ' | tr -s ' '"),
          "3 0 (0/2) 60 (2/3) 180 (4/4)");
    FAILS(2, "tabletick collab");
}
