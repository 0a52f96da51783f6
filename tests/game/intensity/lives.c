/* Advocates, avatars and professions. */
#include "tests/support/sitting.h"

TEST(an_avatar_is_the_base_plus_its_levels)
{
    sit();
    REFUSED("spawn Dov Guard=2 Seer=2", "3");
    REFUSED("spawn Ash Guard=1", "in use");
    DO("spawn Dov Guard=2 Mole=1");
    IS("Dov.traits.Strength.max_intensity", "16");
    IS("Dov.traits.Strength.endurance", "21");
    IS("Dov.traits.Sneak.max_intensity", "5");
    IS("Dov.discretionary", "20");
}

TEST(stacking_by_points_gives_less_than_the_sum)
{
    sit();
    DO("rule stacking points");
    DO("spawn Dov Guard=3");
    IS("Dov.traits.Strength.max_intensity", "18");
    IS("Dov.traits.Strength.endurance", "24");
}

TEST(points_buy_steps_at_rising_prices)
{
    sit();
    DO("spawn Dov Seer=1");
    DO("buy Dov Strength endurance");
    IS("Dov.discretionary", "18.9");
    REFUSED("buy Dov Strength intensity 30", "18.9");
    REFUSED("buy Dov Pike intensity", "Guard");
    DO("attend Dov Guard");
    DO("buy Dov Pike intensity");
    IS("Dov.marks.Blind Faith (Guard)", "1");
}

TEST(only_a_minister_studies_anothers_doctrine)
{
    sit();
    DO("spawn Dov Guard=1");
    DO("spawn Eli Seer=1");
    REFUSED("study Dov Seer", "attend");
    DO("study Eli Guard");
    DO("study Eli Guard");
    IS("Eli.traits.Guard Doctrine.max_intensity", "6");
    DO("intensity Eli Guard Doctrine 6");
    DO("tick");
    IS("Eli.advocate.ledger", "{}");
}

TEST(implants_run_a_debt_and_are_refunded_in_full)
{
    sit();
    DO("spawn Dov Mole=1");
    DO("spawn Eli Actor=1");
    REFUSED("implant Eli Pike 1", "doctrine only");
    DO("implant Dov Pike 20");
    IS("Dov.traits.Pike.max_intensity", "25");
    REFUSED("buy Dov Strength endurance", "more than 0");
    DO("unimplant Dov");
    IS("Dov.discretionary", "20");
    IS("Dov.traits.Pike", "-");
}

TEST(undoing_implants_leaves_what_was_bought_or_learned)
{
    sit();
    DO("spawn Dov Mole=1");
    DO("implant Dov Omens 1");
    DO("buy Dov Omens endurance 2");
    DO("implant Dov \"Guard Doctrine\" 2");
    DO("attend Dov Guard");
    DO("unimplant Dov");
    IS("Dov.traits.Omens.max_intensity", "5");
    IS("Dov.traits.Omens.endurance", "2");
    IS("Dov.traits.Guard Doctrine.max_intensity", "5");
}

TEST(a_check_is_paid_for_even_if_the_avatar_is_replaced_first)
{
    sit();
    DO("check Ash Strength@24");
    DO("kill Ash");
    DO("respawn Ash");
    IS("Ash.advocate.ledger.Strength.high", "100");
}

TEST(an_emeritus_level_gives_half)
{
    sit();
    DO("spawn Dov Seer=1");
    DO("quest Dov Guard");
    DO("emeritus Dov Guard 1");
    REFUSED("emeritus Dov Seer 1", "quest");
    DO("kill Dov");
    DO("respawn Dov");
    IS("Dov.traits.Strength.max_intensity", "10");
    IS("Dov.traits.Strength.endurance", "10");
}

TEST(days_without_sleep_cost_points_at_the_next_spawn)
{
    sit();
    DO("spawn Dov Seer=1");
    DO("routine Dov off");
    DO("wait 30d");
    DO("kill Dov");
    DO("respawn Dov");
    IS("Dov.discretionary", "10");
}

TEST(npc_levels_fall_by_a_fifth)
{
    sit();
    DO("npc 1500 Extra");
    int levels[3] = {0};
    EACH (const Character, who, seat->table->characters) {
        Whole total = 0;
        EACH (const Calling, calling, who->avatar.professions)
            total += calling_levels(calling);
        if (who->side == SIDE_FOE)
            levels[CLAMP(total, 1, 3) - 1]++;
    }
    /* Within three standard deviations of 80%, 16% and 4%. */
    ck_assert_int_le(abs(levels[0] - 1200), 47);
    ck_assert_int_le(abs(levels[1] - 240), 43);
    ck_assert_int_le(abs(levels[2] - 60), 23);
}

static void first_life(void)
{
    DO("spawn Dov Guard=1");
    DO("intensity Dov Strength 8");
    DO("tick 4");
    DO("rest 1d");
    DO("intensity Dov Strength 8");
    DO("tick 4");
    DO("rest 1d");
    IS("Dov.traits.Strength.endurance", "15");
    DO("overdraft Dov Pike on");
    DO("intensity Dov Pike 7");
    DO("tick 18");
    IS("Dov.traits.Pike.endurance", "2");
    DO("quest Dov Seer");
    DO("kill Dov");
}

TEST(one_advocate_lives_three_lives_and_undo_walks_them_back)
{
    sit();
    const char *before = snapshot(seat);
    const Whole start = seat->status.head;
    first_life();
    DO("respawn Dov Guard=2");
    IS("Dov.advocate.lives", "2");
    IS("Dov.professions", "{Guard:2,Seer:1}");
    IS("Dov.traits.Strength.endurance", "22");
    IS("Dov.traits.Pike.endurance", "5");
    DO("rehab Dov Mole=1");
    IS("Dov.advocate.lives", "3");
    IS("Dov.discretionary", "15");
    DO("intensity Dov Strength 8");
    DO("tick");
    DO("release Dov");
    IS("Dov.traits.Strength.max_intensity", "16");
    IS("Dov.advocate.ledger.Strength.low", "9");
    while (seat->status.head > start)
        DO("undo");
    ck_assert_str_eq(snapshot(seat), before);
}
