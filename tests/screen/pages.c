/* The views that cover the main screen. */
#include "tests/support/screen.h"

static void open_camp(void)
{
    sit();
    screen_open_gm();
}

TEST(the_shaper_shows_the_price_before_paying)
{
    open_camp();
    PRESS("1s" DOWN "++" DOWN "+", "Ward ends");
    PRESS(DOWN "+", "Ward still fits");
    IS("Ash.stats.Energy.bandwidth", "100");
    PRESS("\r", "60/100");
    screen_quit();
}

TEST(the_planner_ticks_members_on_and_off)
{
    open_camp();
    PRESS("g", "Ticked  gross 240 − loss 60 = output 180 · rank 4");
    SEE("together gains 1 rank");
    SEE("Paying more: rank 5, if Ash pays 20 more for rank 4");
    PRESS(" ", "Ticked  gross 160 − loss 20 = output 140 · rank 3");
    SEE("would add 40");
    SEE("together gains nothing");
    PRESS("b\r", "80/100");
    IS("Cleo.stats.Energy.bandwidth", "80");
    screen_quit();
}

TEST(the_odds_view_compares_and_never_holds_up_the_keys)
{
    open_camp();
    PRESS("obuilds\r", "mean 9.5976");
    SEE("67.21%");
    PRESS("o150d100kh75\r", "Working them out");
    PRESS("n", "Round 1");
    PRESS("o2d6\r", "16.67%");
    PRESS("\t", "58.33%");
    screen_quit();
}

TEST(a_chase_shows_speeds_gaps_and_who_tires_first)
{
    open_camp();
    PRESS("C\r8\r" DOWN "\r16\rt", "15 behind");
    SEE("6 mph");
    SEE("lasts 1 tick · tires first");
    screen_quit();
}

TEST(death_leads_to_the_builder_and_on_to_spending)
{
    open_camp();
    PRESS(":kill Bram\r", "base + professions + ledger");
    PRESS("++", "14 0+14");
    PRESS("\r", "20 to spend");
    PRESS("e", "18.9 to spend");
    IS("Bram.professions", "{Guard:2}");
    PRESS("qv", "Growth");
    PRESS(END, "Advocate · life 2");
    screen_quit();
}

TEST(with_nobody_to_respawn_the_builder_makes_a_character)
{
    open_camp();
    PRESS("BPip\r", "Pick one game");
    PRESS(DOWN " \r", "Share 3 levels among professions");
    PRESS(RIGHT, "1 of 3");
    screen_quit();
}

TEST(the_bestiary_searches_and_adds)
{
    open_camp();
    PRESS("btro", "Health: 59");
    GONE("Goblin");
    PRESS("\r\r2\r", "Troll 1 and Troll 2 join");
    screen_quit();
}

TEST(the_bestiary_says_what_an_import_gave)
{
    open_camp();
    PRESS("b<" SOURCE_FOLDER "/tests/data/imports/sheet.csv\r", "3 stat blocks gave 3 acts");
    SEE("Clay Sentry");
    screen_quit();
}

TEST(the_log_and_the_help_are_searchable)
{
    sit();
    DO("note the silver key");
    for (int i = 0; i < 200; i++)
        DO("note rain");
    screen_open_gm();
    PRESS("/SILVER", "the silver key");
    GONE("00 rain");
    PRESS("\r\x03?overdr", ":overdraft WHO TRAIT on|off");
    GONE("Roll dice");
    screen_quit();
}

TEST(a_character_and_an_ability_are_made_in_forms)
{
    sit_at_empty();
    screen_open_gm();
    PRESS("f" DOWN "\rD'Arcy Jr.\r", "+ ability");
    PRESS(DOWN DOWN DOWN DOWN DOWN DOWN "\rquick: #1\r", "quick: #1");
    PRESS(DOWN DOWN "\rEnergy\r60\r", "Energy               60");
    PRESS(DOWN DOWN DOWN DOWN "\rGlow\r", "abilities › Glow");
    PRESS(DOWN "\rEnergy\r15\r", "Energy               15");
    PRESS(BACK BACK BACK "1", "channel 15 · free 45");
    PRESS("e" DOWN DOWN DOWN DOWN DOWN DOWN DOWN "\r\r25\r", "max             25");
    PRESS(BACK "\033[3~", "^U undoes: D'Arcy Jr.'s Health is taken away");
    screen_quit();
}

TEST(an_ability_is_made_by_picking)
{
    sit_at_empty();
    DO("load starter");
    DO("add Wolf");
    screen_open_gm();
    PRESS("AIce Spear\r", "65% to hit");
    PRESS(DOWN " ", "heals 1d8");
    PRESS("\r", "Ice Spear: 8 Energy");
    screen_quit();
}

TEST(typing_in_a_form_edits_and_never_makes_a_move)
{
    sit_at_empty();
    screen_open_gm();
    PRESS("f" DOWN "\rAl\rnt ", "Press Enter to change this");
    PRESS(DOWN DOWN DOWN DOWN DOWN DOWN "quiet, just like uncle Rex\r",
          "notes           quiet, just like uncle Rex");
    PRESS(DOWN DOWN DOWN DOWN DOWN DOWN DOWN DOWN "Run\r", "as in: 18 50");
    PRESS("18 70\r", "18 · endurance 70");
    IS("Al.traits.Run.endurance_pool", "10.37");
    PRESS(UP UP UP "Ward\r" DOWN "hea\r5\r", "Health               5");
    IS("clock", "{seconds:0,round:0,running:false}");
    screen_quit();
}

TEST(damage_may_be_dealt_to_somebody_who_is_not_selected)
{
    open_camp();
    PRESS("d", "Damage Ash:");
    PRESS("bram 7\r", "Bram takes 7");
    screen_quit();
}

TEST(a_monster_and_an_encounter_are_made_in_forms)
{
    sit_at_empty();
    screen_open_gm();
    PRESS("f" DOWN DOWN "\rCave Rat\r" DOWN DOWN DOWN DOWN DOWN DOWN DOWN "\rHealth\r1d1+2\r",
          "1d1+2");
    PRESS(BACK DOWN DOWN "\r\rNest\r\rCave Rat\r2\r", "Cave Rat             2");
    PRESS(BACK BACK BACK "anest\r", "Cave Rat 1 and Cave Rat 2 join");
    IS("Cave Rat 2.stats.Health.max", "3");
    screen_quit();
}

TEST(a_profession_and_settings_are_changed_in_forms)
{
    sit_at_empty();
    screen_open_gm();
    PRESS("f" DOWN DOWN DOWN DOWN DOWN DOWN DOWN "\r\rCook\r" DOWN "\rBake\r9\r",
          "Bake                 9");
    PRESS(DOWN DOWN DOWN DOWN "\rfeed all; wash up, then dry\r", "feed all; wash up, then dry");
    PRESS(BACK BACK DOWN DOWN DOWN "\r" DOWN DOWN "\r", "overload        newest");
    PRESS(DOWN DOWN "\rlots\r", "This must be a whole number");
    PRESS("\02540\r", "burst pool      40");
    DO("spawn Pip Cook=1");
    IS("Pip.traits.Bake.burst_pool_max", "40");
    SAYS("show Pip", "wash up, then dry");
    screen_quit();
}
