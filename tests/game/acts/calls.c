/* Checks and saves that no sheet has prepared, and real dice by name. */
#include "tests/support/sitting.h"

static const char *const CHECKS[][2] = {
    {"check Tam Wits rolled 7", "9"}, {"check Tam 2d6 + Wits rolled 3,4", "9"},
    {"check Tam Wits Guard", "12"},   {"check Tam 1d4 + Run@8 rolled 2", "10"},
    {"check Tam Run@8", "8"},
};

TEST_ROWS(a_check_takes_any_amount_and_adds_dice_only_to_a_lone_value, CHECKS)
{
    sit_at_mill("add Rat");
    DO(CHECKS[row][0]);
    GAVE("total", CHECKS[row][1]);
    GAVE("checks.Tam.total", CHECKS[row][1]);
}

TEST(a_name_that_some_lack_is_0_and_one_that_all_lack_is_refused)
{
    sit_at_mill("rule check_dice 1d6");
    DO("check party Wits vs 7 rolled Vik=6, 4, Tam=5");
    GAVE("checks.Tam.success", "true");
    GAVE("checks.Una.total", "9");
    GAVE("checks.Vik.success", "false");
    REFUSED("check Vik Wits", "Wits");
}

TEST(a_called_save_counts_modifiers_resistances_and_temporary_health)
{
    sit_at_mill("set Tam gives {resists: [fire]}", "set Una gives {saves: 10}", "temp Vik 4");
    DO("save party Wits vs 18 or deal 4d6 fire otherwise half rolled sum=12, 3, 3, 3");
    GAVE("targets.Una.hit", "false");
    IS("Tam.stats.Health.bandwidth", "34");
    IS("Una.stats.Health.bandwidth", "24");
    IS("Vik.stats.Health.bandwidth", "12");
}

static const char *const MISFITS[][2] = {
    {"save Tam Wits vs 9 or summon Crow", "no user"},
    {"save Tam Wits vs 9 or heal 1 to self", "no user"},
    {"save Tam Wits vs 9 or inflict Dazed until my turn", "no user"},
    {"save Tam Wits vs 9 rolled Una=3", "Una makes no save"},
    {"save Tam Wits vs 9 rolled Tam=21", "can't show 21"},
    {"save Tam Wits vs 9 or deal 2d6 rolled sum=13", "2 to 12"},
    {"save Tam Wits vs 9 or deal 3 rolled sum=3", "none here has any"},
    {"save", "saved already"},
};

TEST_ROWS(a_save_that_makes_no_sense_is_refused_with_the_cause, MISFITS)
{
    sit_at_mill("add Rat");
    REFUSED(MISFITS[row][0], MISFITS[row][1]);
}

TEST(a_player_hears_how_a_foes_check_went_and_none_of_its_numbers)
{
    sit_at_mill("add Rat", "set Rat values.Wits 60", "check Rat Wits vs 5 rolled 17",
                "save Rat Wits vs 5 rolled 17");
    sit_as("Tam");
    HOLDS(log_text(seat), "success");
    HOLDS(log_text(seat), "saved");
    LACKS(log_text(seat), "77");
    LACKS(log_text(seat), "17");
}

TEST(faces_that_a_slash_passes_over_are_logged_as_not_needed)
{
    sit_at_mill("add 2 Rat",
                "set Tam abilities.Sweep {targets: any, attack: 1d20 vs Guard, does: deal 1d6}");
    const char *said = DO("use Tam Sweep at rat1,rat2 rolled 3,6/18,4");
    HOLDS(said, "Typed dice: 3, 18, 4");
    HOLDS(said, "not needed: 6");
}

TEST(a_level_a_restriction_and_a_break_are_plain_clauses)
{
    sit_at_mill("use Vik Hum", "set Tam abilities.Jinx {restrictions: {touch: 2}, does: \"inflict "
                               "Frail level (1 + touch) for 3, break\"}");
    DO("use Tam Jinx touch=2 at Vik");
    IS("Vik.conditions.Frail.level", "3");
    IS("Vik.channels", "{}");
}

TEST(a_sum_is_refused_where_its_split_would_matter)
{
    sit_at_mill("add Rat");
    REFUSED("save Tam Wits vs 30 or deal 1d6 - 1d4 rolled sum=5", "type each of them");
    DO("save Tam Wits vs 30 or deal 1d6 + 1d4 - 1 rolled sum=5");
    IS("Tam.stats.Health.bandwidth", "36");
}

TEST(a_check_of_several_has_no_total_of_its_own)
{
    sit_at_mill("check Tam,Una Wits vs 12 rolled 20,1");
    GAVE("checks.Tam.total", "22");
    GAVE("total", "-");
    GAVE("success", "-");
}
