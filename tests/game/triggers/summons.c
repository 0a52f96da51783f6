/* Who joins a fight by an act or by the round, and whose team they are on. */
#include "tests/support/sitting.h"

TEST(the_summoned_follow_their_summoner_and_answer_to_its_player)
{
    sit_at_mill("add Rat", "rule party_sheets closed", "next", "next", "use Una Whistle", "next");
    IS("order", "[Tam,Una,Crow 1,Crow 2,Vik,Rat]");
    IS("Crow 1.initiative", "20");
    sit_as("Tam");
    IS("Crow 1.stats", "-");
    REFUSED("use crow1 Peck at Rat", "own player");
    sit_as("Una");
    IS("Crow 1.stats.Health.max", "3");
    DO("use crow1 Peck at Rat");
    DO("next");
    IS("turn", "Crow 2");
}

static const char *const PARTINGS[] = {"drop Una Whistle", "hit Una 30", "hit crow* 3",
                                       "remove Una",       "end",        "rest 1m"};

TEST_ROWS(they_leave_and_their_channel_ends_with_them, PARTINGS)
{
    sit_at_mill("use Una Whistle", "next", "turn crow1", PARTINGS[row]);
    IS("Crow 1", "-");
    IS("Crow 2", "-");
    IS("Una.channels.Whistle", "-");
    DO("undo");
    IS("turn", "Crow 1");
}

TEST(one_that_falls_has_its_last_word_and_the_rest_of_the_move_can_still_name_it)
{
    sit_at_mill("add 3 Rat", "use Una Whistle", "use rat* Nip at crow1 rolled 15");
    IS("Crow 1", "-");
    IS("Rat 3.stats.Health.bandwidth", "11");
    IS("Una.channels.Whistle.rank", "1");
    DO("hit Una,crow2 30");
    IS("Rat 3.stats.Health.bandwidth", "11");
}

TEST(a_player_gets_no_look_ahead_by_sending_a_summons_away)
{
    sit_at_mill("init Una 1", "use Una Whistle", "secret afflict Una Doom drain 7 Health", "next",
                "next", "next", "next");
    sit_as("Una");
    HOLDS(preview("drop Whistle"), "ends the turn");
}

TEST(a_hidden_users_are_hidden)
{
    sit_at_mill("add Miller hidden", "use Miller Flour");
    IS("Rat.hidden", "true");
    sit_as("Tam");
    LACKS(log_text(seat), "Rat");
}

TEST(late_arrivals_count_rounds_from_when_they_were_added)
{
    sit_at_mill("next", "next", "next", "next", "add Mill");
    IS("clock.round", "2");
    IS("Rat 1.benched", "true");
    for (int turn = 0; turn < 7; turn++)
        DO("next");
    IS("turn", "Rat 1");
    IS("Rat 1.team", "vermin");
}

TEST(those_still_to_come_leave_at_the_end)
{
    sit_at_mill("add Mill", "next", "end");
    IS("Rat 1", "-");
}

TEST(enemies_are_every_other_team)
{
    sit_at_mill("add 2 Rat", "team rat1 PARTY", "team Tam wild", "team Una foe", "use Vik Shout");
    GAVE("targets.Rat 1", "-");
    GAVE("targets.Rat 2.dealt", "1");
    GAVE("targets.Tam.dealt", "1");
    IS("Una.team", "foes");
    IS("Una.side", "party");
}

TEST(the_newest_charm_counts_and_a_player_sees_through_no_secret_one)
{
    sit_at_mill("add Rat", "team Una wild", "afflict Tam Smitten", "use Una Woo at Rat",
                "team Una party");
    IS("Tam.team", "foes");
    IS("Rat.team", "wild");
    DO("use Una Woo at Rat");
    IS("Rat.team", "party");
    DO("secret afflict Vik Smitten");
    IS("Vik.team", "foes");
    sit_as("Vik");
    IS("Vik.team", "party");
    IS("Rat.team", "party");
}

TEST(a_summons_keeps_its_summoners_secret_charm_until_the_gm_names_its_team)
{
    sit_at_mill("secret afflict Una Smitten", "use Una Whistle");
    IS("Crow 1.team", "foes");
    sit_as("Tam");
    IS("Crow 1.team", "party");
    IS("Crow 1.passes_for", "-");
    sit_as(NULL);
    DO("team crow1 foes");
    sit_as("Tam");
    IS("Crow 1.team", "foes");
    IS("Crow 2.team", "party");
}

static const char *const BRIEF_CHARMS[][2] = {{"use Una Woo at Tam", "tick 2"},
                                              {"use Una Croon at Tam", "drop Una Croon"}};

TEST_ROWS(a_brief_charm_gives_way_to_the_longer_one_that_it_covered, BRIEF_CHARMS)
{
    sit_at_mill("add Rat", "set Una abilities.Croon {channel: {Energy: 5}, does: inflict Smitten}",
                "set Rat abilities.Lure {does: inflict Smitten 9}", "use Rat Lure at Tam");
    DO(BRIEF_CHARMS[row][0]);
    IS("Tam.team", "party");
    DO(BRIEF_CHARMS[row][1]);
    IS("Tam.team", "foes");
    DO("tick 9");
    IS("Tam.team", "party");
    IS("Tam.conditions", "{}");
}

TEST(charms_that_vie_are_each_held_by_their_own_channel_and_count_once)
{
    sit_at_mill("add Rat", "define conditions.Smitten.gives.values.Guard -2",
                "set Vik abilities.Croon {channel: {Energy: 5}, does: inflict Smitten}",
                "set Una abilities.Croon {channel: {Energy: 5}, does: inflict Smitten}",
                "team Vik wild", "use Vik Croon at Tam", "use Una Croon at Tam");
    IS("Tam.team", "party");
    IS("Tam.values.Guard", "8");
    DO("drop Una Croon");
    IS("Tam.team", "wild");
    DO("undo");
    DO("drop Vik Croon");
    IS("Tam.team", "party");
    DO("drop Una Croon");
    IS("Tam.conditions", "{}");
}

static const char *const FOUR_TICKS[][4] = {{"tick 4"}, {"tick", "tick", "tick", "tick"}};

TEST_ROWS(the_turn_passes_as_a_summons_falls_and_not_when_the_ticks_are_over, FOUR_TICKS)
{
    sit_at_mill("define conditions.Burn.does deal 2",
                "set Vik abilities.Brace {when: turn starts, does: inflict Burn}",
                "use Una Whistle", "next", "next", "next", "next",
                "afflict crow2 Poison drain 3 Health");
    for (int i = 0; i < 4 && FOUR_TICKS[row][i]; i++)
        DO(FOUR_TICKS[row][i]);
    IS("turn", "Vik");
    IS("Vik.stats.Health.bandwidth", "14");
}
