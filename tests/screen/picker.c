/* Picking targets. */
#include "tests/support/screen.h"
#include "tests/support/sitting.h"

static void open_duel(void)
{
    sit_at_duel();
    DO("set Ines values.Might 30");
    screen_open_gm();
}

TEST(the_picker_shows_the_odds_and_remembers_the_last_target)
{
    sit_at_duel();
    DO("hit gho2 17");
    screen_open_gm();
    PRESS("1", "hits  60% · deals  1.5 · drops it  30%");
    SEE("›Ghoul 1");
    PRESS("2=9,1\r", "hits Ghoul 2 for 1 piercing");
    PRESS("1", "›Ghoul 2");
    PRESS("=20,6\r", "Ghoul 2 is down");
    PRESS("1", "›Ghoul 1");
    screen_quit();
}

TEST(an_attack_and_an_area_take_two_keys)
{
    open_duel();
    PRESS("2\r", "u undoes: Ines's Flame");
    ck_assert_str_eq(latest_command(), "use Ines Flame");
    HOLDS(log_text(seat), "Ghoul 2 against Flame");
    PRESS("u1\r", "u undoes: Ines's Spear hits Ghoul 1");
    IS("Ghoul 2.stats.Health.bandwidth", "20");
    HOLDS(log_text(seat), "Ghoul 1 takes");
    screen_quit();
}

TEST(healing_starts_on_the_most_hurt_ally)
{
    sit_at_duel();
    DO("hit Joss 9");
    screen_open_gm();
    PRESS("5\r", "Salve heals Joss for 4");
    screen_quit();
}

TEST(space_ticks_targets_and_tab_shapes_the_use)
{
    open_duel();
    PRESS("2 ", "○ Ghoul 1");
    PRESS("\tj+", "costs 20 Energy");
    PRESS("\r", "● Ghoul 2");
    PRESS("\r", "u undoes: Ines's Flame");
    HOLDS(latest_command(), "use Ines Flame heat=1 at");
    IS("Ghoul 1.stats.Health.bandwidth", "20");
    screen_quit();
}

TEST(the_sheet_shows_values_temporary_health_and_each_stat_of_a_price)
{
    sit_at_duel();
    DO("temp Ines 6");
    DO("set Ines abilities.Salve.instant {Energy: 3, Health: 2}");
    screen_open_gm();
    SEE("(+6)");
    SEE("Guard 12 · Might 2 · Grit 1");
    SEE("3 Energy and 2 Health");
    screen_quit();
}

TEST(a_name_is_typed_as_it_is_shown_and_one_that_is_not_there_hits_nobody)
{
    open_duel();
    PRESS("1 Ghoul 2\r", "Ghoul 2 takes");
    LACKS(log_text(seat), "clock");
    SEE("paused");
    PRESS("1Ghoul 7\r", "Backspace or an arrow");
    PRESS("\x7f"
          "1\r",
          "Ghoul 1 takes");
    screen_quit();
}

TEST(a_key_that_the_footer_offers_is_no_slip_of_caps_lock)
{
    sit_at_duel();
    DO("next");
    DO("hit foes 99");
    screen_open_gm();
    SEE("E end the fight");
    PRESS("E", "The fight ends");
    GONE("Caps Lock");
    TYPE("\r");
    screen_quit();
}
