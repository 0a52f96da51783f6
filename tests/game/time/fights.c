/* Turn order, rounds, going down, and who is at the table. */
#include "tests/support/sitting.h"

static void start_fight(void)
{
    sit();
    DO("add Cellar");
    DO("next");
}

TEST(a_round_is_a_tick_and_the_marker_skips_the_hidden)
{
    start_fight();
    IS("order", "[Ash,Bram,Goblin 1,Goblin 2,Cleo,Troll]");
    IS("clock.seconds", "0");
    for (int i = 0; i < 4; i++)
        DO("next");
    SAYS("next", "Troll");
    IS("turn", "Ash");
    IS("clock.round", "2");
    IS("clock.seconds", "10");
}

static const char *const UPHEAVALS[] = {
    "add 3 Goblin",        "remove Ash", "init Cleo 30", "init Bram 1",    "move Bram after Troll",
    "move Ash after Bram", "bench Ash",  "tick",         "rename Ash Zed", "init"};

TEST_ROWS(nothing_moves_the_marker, UPHEAVALS)
{
    start_fight();
    DO("next");
    DO(UPHEAVALS[row]);
    IS("turn", "Bram");
    IS("clock.round", "1");
}

TEST(removing_the_acting_character_acts_as_next)
{
    start_fight();
    DO("remove Ash");
    IS("turn", "Bram");
}

TEST(going_down_ends_everything_until_healed)
{
    start_fight();
    DO("use Bram Dome");
    DO("intensity Bram Grip 8");
    DO("hit Bram 10 Energy");
    DO("hit Bram 99");
    IS("Bram.health", "down");
    IS("Bram.channels", "{}");
    IS("Bram.traits.Grip.intensity", "0");
    REFUSED("use Bram Dome", "down");
    DO("tick");
    IS("Bram.stats.Energy.bandwidth", "90");
    DO("next");
    IS("turn", "Goblin 1");
    DO("heal Bram 27");
    IS("Bram.health", "bloodied");
    DO("heal Bram 1");
    IS("Bram.health", "hurt");
}

TEST(a_number_is_not_reused_within_a_fight)
{
    start_fight();
    DO("remove gob2");
    SAYS("add Goblin", "Goblin 3");
    DO("end");
    IS("Troll.benched", "true");
    IS("Goblin 1", "-");
    IS("turn", "null");
    SAYS("add Goblin", "Goblin joins");
    SAYS("add Goblin", "Goblin 2 joins");
}

TEST(a_foe_can_be_made_up_on_the_spot)
{
    sit();
    DO("add 2 Thug Health=9 Energy=20 hidden");
    IS("Thug 2.stats.Energy.max", "20");
    IS("Thug 2.hidden", "true");
    REFUSED("add Gobiln", "Did you mean Goblin?");
    DO("add \"Gob\" Health=12 party");
    IS("Gob.side", "party");
}

TEST(a_long_rest_refills_stats_but_not_pools)
{
    sit();
    DO("hit party 9");
    DO("set Ash attributes.Strength.burst_pool 0");
    DO("rest 7h");
    IS("Ash.stats.Health.bandwidth", "31");
    DO("rest 11h Ash");
    IS("Ash.stats.Health.bandwidth", "40");
    IS("Bram.stats.Health.bandwidth", "46");
    IS("Ash.traits.Strength.burst_pool", "25.0");
}
