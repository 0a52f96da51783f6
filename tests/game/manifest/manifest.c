#include "tests/support/sitting.h"

static const char *const READINGS[][4] = {
    {"dynamic", "Cleo rolled 12,2", "12", "1"},
    {"dynamic", "Ash rolled 6,4,3,1,1", "6", "4"},
    {"static", "Ash rolled 10,9,5,2,7", "11", "2"},
    {"static12", "Cleo rolled 11,1", "15", "1"},
    {"single", "Ash rolled 4", "9", "1"},
    {"single", "Ash rolled 5", "10", "0"},
    {"dynamic", "Ash Lash at Troll rolled 6,4,3,1,2", "6", "2"},
    {"dynamic", "Cleo Bite at Troll rolled 2,1", "0", "0"},
};

TEST_ROWS(power_and_sync_are_read_by_the_chosen_roll, READINGS)
{
    sit();
    DO("add Troll");
    DO(format("rule power_roll %s", READINGS[row][0]));
    DO(format("power %s", READINGS[row][1]));
    GAVE("power", READINGS[row][2]);
    GAVE("sync", READINGS[row][3]);
}

TEST(effects_deal_heal_inflict_and_announce)
{
    sit();
    SAYS("power Ash Lash at Bram rolled 6,4,3,1,1", "push 4");
    IS("Bram.stats.Health.bandwidth", "49");
    DO("power Ash Balm at Bram rolled 6,6,6,1,1");
    IS("Bram.stats.Health.bandwidth", "53");
    DO("power Ash Hex at Bram rolled 6,6,1,1,1");
    IS("Bram.conditions.Slow.ticks_left", "3");
}

TEST(real_dice_must_fit_the_build)
{
    sit();
    REFUSED("power Ash rolled 6,4", "5d6");
    REFUSED("power Cleo rolled 13,1", "d12");
}

TEST(there_are_five_level_ups)
{
    sit();
    DO("set Bram manifestations.Wisp {}");
    for (int i = 0; i < 4; i++)
        DO("levelup Bram Wisp tier");
    REFUSED("levelup Bram Wisp tier", "d12");
    DO("levelup Bram Wisp bond");
    REFUSED("levelup Bram Wisp bond", "all 5");
    IS("Bram.manifestations.Wisp.tier", "d12");
    IS("Bram.manifestations.Wisp.bond", "2");
}

TEST(an_abilitys_whole_name_beats_the_start_of_a_manifestations)
{
    sit_at_mill("set Una manifestations.Snuffer {bond: 1, tier: d6, abilities: {Snuff: deal 3}}");
    SAYS("power Una Snuff at Tam", "Tam takes 3");
    SAYS("power Una Snuffer Snuff at Tam", "Tam takes 3");
    SAYS("power Una Snuffer at Tam", "only a roll");
}
