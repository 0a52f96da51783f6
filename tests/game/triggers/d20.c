/* What `load d20` brings: death saves and concentration, as plain sheet data. */
#include "tests/support/sitting.h"

/* Vik, who is down, makes a death save with each of these faces. */
static void roll_death_saves(const char *faces)
{
    sit_at_mill("load d20", "remove Una", "afflict party Mortal", "next", "hit Vik 20",
                format("queue %s", faces));
    while (seat->table->time->queued->len > 0 && seat->table->time->round < 9)
        DO("next");
}

TEST(three_failures_kill)
{
    roll_death_saves("9,15,2,9");
    IS("Vik.dead", "true");
    IS("Vik.conditions.Holding On", "-");
}

TEST(a_1_counts_twice)
{
    roll_death_saves("1");
    IS("Vik.conditions.Failing.level", "2");
    IS("Vik.dead", "false");
}

TEST(three_successes_steady_and_end_the_rolling)
{
    roll_death_saves("10,3,19,12");
    IS("Vik.conditions.Stable.level", "1");
    IS("Vik.conditions.Failing", "-");
    LACKS(DO("next"), "Death Save");
}

TEST(a_20_gets_up_and_takes_the_turn)
{
    roll_death_saves("4,20");
    IS("turn", "Vik");
    IS("Vik.stats.Health.bandwidth", "1");
    IS("Vik.conditions.Failing", "-");
    IS("Vik.conditions.Holding On", "-");
}

TEST(each_fall_starts_afresh_even_after_a_refill)
{
    roll_death_saves("10,10,10");
    DO("refill Vik");
    DO("hit Vik 20");
    SAYS("next", "Death Save");
}

TEST(concentration_is_a_save_against_half_the_harm_or_10)
{
    sit_at_mill("load d20", "set Vik stats.Health {max: 90, bandwidth: 90}", "use Vik Hum",
                "afflict Vik Concentrating", "queue 10,14", "hit Vik 4");
    IS("Vik.channels.Hum.rank", "1");
    DO("hit Vik 30");
    IS("Vik.channels", "{}");
    IS("Vik.conditions", "{}");
}

TEST(exhaustion_adds_up_and_kills_at_6)
{
    sit_at_mill("load d20", "set Tam abilities.March {does: inflict Exhausted level 3}",
                "use Tam March at Una");
    IS("Una.dead", "false");
    DO("use Tam March at Una");
    IS("Una.dead", "true");
}
