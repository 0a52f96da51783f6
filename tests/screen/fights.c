/* A fight that goes off script, on the screen. */
#include "tests/support/screen.h"
#include "tests/support/sitting.h"

TEST(eight_foes_attack_in_three_keys_and_fold_into_a_row)
{
    sit_at_duel();
    DO("add 28 Ghoul");
    DO("hit gho9-30 20");
    DO("set Ines stats.Health 99");
    DO("init Ines 1");
    DO("next");
    screen_open_gm();
    SEE("▶12 Ghoul 1 ");
    SEE(" 12 Ghoul 2 ");
    SEE("Ghoul 3, 4, 5, 6,… ×6");
    SEE("×22 down");
    SEE("Joss");
    PRESS("1*", "Claw by all 8");
    PRESS("\r", "u undoes: Ghoul 1's Claw");
    HOLDS(latest_command(), "use ghoul* Claw at");
    HOLDS(log_text(seat), "Ghoul 8's Claw at Joss");
    screen_quit();
}

TEST(a_move_is_picked_edited_and_previewed_before_it_is_corrected)
{
    sit_at_duel();
    DO("hit gho1 3");
    DO("note later");
    screen_open_gm();
    PRESS("Uj\r", "amend 2 hit gho1 3");
    PRESS("\1779", "Ghoul 1: Health 17 → 11");
    PRESS("\r", "1  Amended: hit gho1 3 is now hit gho1 9");
    SEE("3  corrected by move 1");
    IS("Ghoul 1.stats.Health.bandwidth", "11");
    screen_quit();
}

TEST(a_prompt_names_whom_it_will_affect)
{
    sit_at_duel();
    screen_open_gm();
    PRESS("c", "Condition on Ines:");
    PRESS("joss Prone", "Condition on Joss:");
    PRESS("\rdGhouls 20", "Damage Ghoul 1 and Ghoul 2:");
    PRESS("\rn", "E end the fight");
    screen_quit();
}

TEST(a_run_of_presses_is_one_move)
{
    sit_at_duel();
    screen_open_gm();
    PRESS("j++++++-", "5/16");
    LACKS(log_text(seat), "Brawl at 6");
    PRESS("u", "0/16");
    screen_quit();
}
