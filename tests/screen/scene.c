/* Calling for rolls, real dice by name, and reactions. */
#include "tests/support/screen.h"
#include "tests/support/sitting.h"

#include <string.h>

static const char FIREBALL[] = "SWits 15 8d6 fire\r";

TEST(a_roll_call_takes_at_most_twenty_keys_and_two_again)
{
    sit_at_mill("set party stats.Health 200", "refill party");
    screen_open_gm();
    ck_assert_uint_le(strlen(FIREBALL), 20);
    PRESS(FIREBALL, "u undoes: Wits save");
    const char *command = keep(g_strdup(latest_command()));
    HOLDS(command, "\"Vik\" Wits vs 15 or deal 8d6 fire otherwise half");
    PRESS("u", "Undone");
    PRESS("S\r", "u undoes: Wits save");
    ck_assert_str_eq(latest_command(), command);
    screen_quit();
}

TEST(a_roll_call_shows_each_chance_and_says_what_it_will_do)
{
    sit_at_mill("add Rat");
    screen_open_gm();
    PRESS("S", "Call for a roll");
    GONE("Caps Lock");
    PRESS("wi 15 2d6", "3 save Wits against 15. On a failure, deal 2d6; on a success, half");
    SEE("saves  40%");
    SEE("saves  55%");
    PRESS("*", "Rat saves Wits against 15");
    screen_quit();
}

TEST(real_dice_are_asked_for_by_name_and_a_handful_by_its_sum)
{
    sit_at_mill(NULL);
    screen_open_gm();
    PRESS("SWits 15 4d6=", "The damage, 4d6: _");
    SEE("tab roll the rest");
    PRESS("25\r", "4d6 makes 4 to 24");
    PRESS("20\r", "Tam's save, d20: _");
    GONE("1 of 4");
    PRESS("\x7f", "The damage, 4d6: _");
    PRESS("10\r13\r", "Una's save, d20: _");
    PRESS("2\r\r", "u undoes: Wits save");
    IS("Tam.stats.Health.bandwidth", "35");
    IS("Una.stats.Health.bandwidth", "20");
    screen_quit();
}

TEST(y_takes_a_reaction_whose_line_hides_none_of_the_log)
{
    sit_at_mill("add Rat", "next", "use Rat Nip at Tam rolled 2");
    screen_open_gm();
    SEE("Tam may use Parry on Rat (y)");
    SEE("00:00 Tam may react with Parry at Rat");
    PRESS("y", "Tam's Parry deals 3 to Rat");
    PRESS("y", "Nothing is waiting for a yes");
    screen_quit();
}

TEST(y_asks_which_of_several_reactions)
{
    sit_at_mill("add Miller",
                "set Miller abilities.Spit {when: enemy turn ends, asks: true, does: deal 7}",
                "next", "next");
    screen_open_gm();
    SEE("Miller may use Jeer on Tam, or 1 more (y)");
    PRESS("y", "Take a reaction");
    PRESS("spit\r", "Spit deals 7 to Tam");
    screen_quit();
}

TEST(a_crowded_order_names_each_team_once)
{
    sit_at_mill("add 9 Rat", "team rat* vermin");
    screen_open_gm();
    SEE("Rat 9");
    const char *first = strstr(terminal_text(screen), "  team vermin");
    ck_assert_ptr_nonnull(first);
    LACKS(first + 1, "  team vermin");
    screen_quit();
}
