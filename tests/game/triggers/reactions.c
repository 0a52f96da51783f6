/* Triggers that ask first, and uses that run out. */
#include "tests/support/sitting.h"

static void sit_with_an_offer(void)
{
    sit_at_mill("add 2 Rat", "next", "turn rat1", "use rat1 Nip at Tam rolled 2");
}

TEST(an_offer_is_its_players_to_take_once_and_is_not_out_of_turn)
{
    sit_with_an_offer();
    sit_as("Una");
    IS("Tam.reactions", "-");
    LACKS(log_text(seat), "Parry");
    sit_as("Tam");
    IS("Tam.reactions", "{Parry:{at:Rat 1}}");
    LACKS(DO("use Parry"), "out of turn");
    IS("Rat 1.health", "hurt");
    IS("Tam.reactions", "{}");
    REFUSED("use Parry at rat1", "Parry");
}

TEST(it_has_the_newer_other_and_lapses_as_a_later_move_ends_a_turn)
{
    sit_with_an_offer();
    DO("use rat2 Nip at Tam rolled 2");
    IS("Tam.reactions.Parry.at", "Rat 2");
    DO("next");
    IS("Tam.reactions", "{}");
    sit_as("Tam");
    REFUSED("use Parry at rat1", "isn't offered");
    sit_as(NULL);
    DO("use Tam Parry at rat1");
}

TEST(a_move_that_ends_a_turn_keeps_only_its_own_offers)
{
    sit_at_mill(
        "add Rat", "set Una abilities.Wince {when: hurt, asks: true, targets: self, does: temp 1}",
        "use Una Whistle", "next", "turn crow1", "use Rat Nip at Tam rolled 2", "hit Una,crow1 3");
    IS("Tam.reactions", "{}");
    IS("Una.reactions", "{Wince:{at:null}}");
}

TEST(none_is_offered_that_could_not_be_used_or_that_the_hidden_cause)
{
    sit_with_an_offer();
    DO("use Tam Parry");
    LACKS(DO("use rat1 Nip at Tam rolled 2"), "may react");
    DO("turn Tam");
    IS("Tam.uses.Parry", "1");
    DO("hide rat2");
    LACKS(DO("use rat2 Nip at Tam rolled 2"), "may react");
}

TEST(outside_a_fight_a_tick_ends_an_offer_and_gives_a_rounds_uses_back)
{
    sit_at_mill("add Rat", "use Rat Nip at Tam rolled 2", "wait 1h");
    IS("Tam.reactions", "{}");
    DO("use Tam Parry at Rat");
    REFUSED("use Tam Parry at Rat", "no use of Parry left");
    DO("wait 1h");
    IS("Tam.uses.Parry", "1");
}

TEST(only_a_rest_that_refills_gives_back_a_rests_uses)
{
    sit_at_mill("set Vik abilities.Shout.uses 1 per rest", "use Vik Shout", "next", "end",
                "rest 1h");
    IS("Vik.uses.Shout", "0");
    DO("rest 8h");
    IS("Vik.uses.Shout", "1");
}

TEST(use_takes_a_manifestations_reaction_too)
{
    sit_at_mill(
        "add Rat",
        "set Vik manifestations.Ram.abilities.Butt {when: hurt, asks: true, does: deal power}",
        "use Rat Nip at Vik rolled 19");
    sit_as("Vik");
    SAYS("use Butt", "Rat takes");
    IS("Vik.reactions", "{}");
}

TEST(a_reaction_that_is_not_offered_needs_its_target_named)
{
    sit_at_mill("add Rat");
    REFUSED("use Tam Parry", "Nothing has offered Parry, so name its target with at");
    SAYS("use Tam Parry at Rat", "Rat takes 3");
}
