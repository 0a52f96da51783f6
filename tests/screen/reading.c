/* Telling from the screen what has happened, and what can be done next. */
#include "tests/support/screen.h"
#include "tests/support/shell.h"

TEST(x_a_click_and_tab_on_the_logs_page_show_the_working)
{
    sit_at_duel();
    DO("use Ines Spear at Joss rolled 15,4");
    screen_open_gm();
    SEE("00:00 Ines's Spear hits Joss for 6 piercing");
    GONE("{4}");
    PRESS("x", "│ Spear: deal 1d6 {4} + 2[Might] = 6");
    click_on("Spear: deal");
    GONE("{4}");
    PRESS("l", "tab working");
    PRESS("\t", "1d20 {15}");
    TYPE("\t");
    GONE("1d20 {15}");
    PRESS("/Might\r", "1d20 {15}"); /* what a search finds is shown, wherever it is */
    screen_quit();
}

TEST(the_dice_pane_lays_out_a_sum_and_keeps_a_long_term_whole)
{
    sit_at_empty();
    DO("load starter");
    DO("add 7 Bandit");
    DO("next");
    DO("use Odile Tempest at ban1 rolled 1,1,1,18");
    screen_open_gm();
    SEE("Save   1d20: 18");
    SEE("+ Agility 4 / 2   = 20");
    SEE("Needs  12 + rank 3  = 15");
    screen_quit();
}

TEST(an_intensity_is_typed_and_resumed_in_the_next_fight)
{
    sit();
    DO("next");
    screen_open_gm();
    PRESS("R", "Ash has no intensities from an earlier fight");
    PRESS("I", "Strength, from 0 to 24:");
    PRESS("12\r", "12/24");
    PRESS(":end\r", " 0/24");
    PRESS("R", "12/24");
    IS("Ash.traits.Strength.intensity", "12");
    screen_quit();
}

TEST(zero_reaches_an_ability_above_nine)
{
    sit();
    screen_open_gm();
    SEE("0 ability 10 and up");
    PRESS("099\r", "Ash has no ability 99");
    PRESS("0\r", "Ash's Balm at");
    screen_quit();
}

TEST(news_stays_in_the_footer_until_escape_dismisses_each)
{
    sit();
    RUN("tabletick do " TABLE " --as Cleo 'whisper gm old'");
    screen_open_gm();
    GONE("esc dismisses");
    RUN("tabletick do " TABLE " --as Bram 'whisper gm I lie'");
    SEE("I lie · esc dismisses");
    DO("hit Cleo 30");
    SEE("Cleo is down · esc for 1 more");
    PRESS("1", "channel 30 · free 70");
    SEE("Cleo is down · esc for 1 more");
    PRESS(ESC, "I lie · esc dismisses");
    TYPE(ESC);
    GONE("esc dismisses");
    screen_quit();
}

TEST(reading_the_log_dismisses_a_players_news)
{
    sit();
    screen_open("tabletick join " TABLE " --as Bram", 80, 24);
    DO("whisper Bram beware");
    SEE("whispers to you: beware · esc dismisses");
    PRESS("l", "tab working");
    PRESS(BACK, "? help");
    GONE("esc dismisses");
    screen_quit();
}

TEST(the_help_page_finds_a_job)
{
    sit();
    screen_open_gm();
    PRESS("?reaction", "A reaction: an ability with asks");
    screen_quit();
}

/* On the main screen, n would end a turn, t pass a tick and u undo. */
static const char *const WORDS_ON_PAGES[][3] = {
    {"g", "Collaborate", "n"},  {"g", "Collaborate", "tu"}, {"U", "Correct a move", "nut"},
    {"v", "Abilities", "hunt"}, {"C", "Chase", "hunt"},
};

TEST_ROWS(a_word_that_is_typed_on_a_page_makes_no_move, WORDS_ON_PAGES)
{
    sit();
    DO("hit Ash 3");
    screen_open_gm();
    const char *before = snapshot(seat);
    PRESS(WORDS_ON_PAGES[row][0], WORDS_ON_PAGES[row][1]);
    TYPE(WORDS_ON_PAGES[row][2]);
    PRESS(BACK, "─ Order");
    ck_assert_str_eq(snapshot(seat), before);
    PRESS("n", "Round 1");
    screen_quit();
}

TEST(an_arrow_ends_a_stray_word)
{
    sit();
    screen_open_gm();
    PRESS("vhn", "This page takes no typing");
    PRESS(DOWN "n", "Round 1");
    screen_quit();
}

TEST(a_long_order_scrolls_around_the_marker)
{
    sit();
    for (int i = 0; i < 26; i++)
        DO(format("add Foe%c%c Health=5", 'a' + i, 'a' + i));
    DO("init foes 1");
    DO("next");
    DO("turn Foett");
    screen_open_gm();
    SEE("▶ 1 Foett");
    SEE("  1 Foeuu");
    SEE("  1 Foess");
    screen_quit();
}

TEST(a_squeezed_party_pane_names_every_number_but_health)
{
    sit();
    DO("intensity Bram Grip 8");
    DO("add 3 Goblin party");
    screen_open("tabletick join " TABLE " --as Ash", 80, 24);
    SEE("55  Energy 100");
    screen_quit();
}

TEST(a_change_is_never_split_between_lines)
{
    sit_at_duel();
    DO("use Ines Flame rolled 2,2,19");
    screen_open_gm();
    SEE("(20 → 16) and inflicts Alight; Ghoul 2");
    LACKS(terminal_text(screen), "→ │");
    screen_quit();
}
