/* Effects as people write them. */
#include "tests/support/shell.h"
#include "tests/support/sitting.h"

#define HEALTH "stats.Health.bandwidth"

/* Each is used at rank 2 on Joss, who has 40 health. */
static const struct {
    const char *does, *faces, *path, *value;
} WORDINGS[] = {
    {"damage 2d6", "3,4", HEALTH, "33"},
    {"deals 2 damage", NULL, HEALTH, "38"},
    {"2d6 fire damage", "3,4", HEALTH, "33"},
    {"deal rank d6", "1,2", HEALTH, "37"},
    {"deal 1d6 fire and 1d6 cold", "1,2", HEALTH, "37"},
    {"deal 9 and then heal 2 hit points", NULL, HEALTH, "33"},
    {"deal 4 cold damage and inflict Stunned for 2", NULL, HEALTH, "36"},
    {"deal 4 cold damage and inflict Stunned for 2", NULL, "conditions.Stunned.ticks_left", "2"},
    {"inflict Stunned for 1 minute", NULL, "conditions.Stunned.ticks_left", "6"},
    {"inflict Stunned for 1d4 rounds", "3", "conditions.Stunned.ticks_left", "3"},
    {"inflict Stunned until Ines", NULL, "conditions.Stunned.until", "Ines"},
    {"inflict Stunned until the end of its next turn", NULL, "conditions.Stunned.through", "Joss"},
    {"inflict Stunned 2 rounds", NULL, "conditions.Stunned.ticks_left", "2"},
    {"inflict Stunned 1d4 rounds", "3", "conditions.Stunned.ticks_left", "3"},
    {"inflict Stunned 1 minute", NULL, "conditions.Stunned.ticks_left", "6"},
    {"inflict Stunned for 2 until Ines", NULL, "conditions.Stunned.ticks_left", "2"},
    {"inflict Stunned for 2 until Ines", NULL, "conditions.Stunned.until", "Ines"},
    {"inflict Dazed and Blinded for 2", NULL, "conditions.Blinded.ticks_left", "2"},
};

TEST_ROWS(an_effect_does_what_its_words_say, WORDINGS)
{
    const char *faces = WORDINGS[row].faces;
    sit_at_duel();
    DO(format("set Ines abilities.Try {rank: 2, does: %s}", WORDINGS[row].does));
    DO(format("use Ines Try at Joss %s", faces ? format("rolled %s", faces) : ""));
    IS(format("Joss.%s", WORDINGS[row].path), WORDINGS[row].value);
}

TEST(manifests_own_wording_deals_the_roll_and_announces_the_push)
{
    sit_at_duel();
    DO("set Ines manifestations.Owl.abilities.Gore deal roll damage and push sync");
    SAYS("power Ines Gore at Joss rolled 6,1", "push 1");
    IS("Joss." HEALTH, "34");
}

static const char *const SLIPS[][2] = {
    {"set Ines abilities.Try {does: dael 3}", "Did you mean deal?"},
    {"set Ines abilities.Try {does: psuh 2}", "Did you mean push?"},
    {"set Ines abilities.Try {does: pul 2}", "Did you mean pull?"},
    {"set Ines abilities.Try {does: lya Embers 2}", "Did you mean lay?"},
    {"set Ines abilities.Spear.does deal 1 and inflct Prone 2", "Did you mean inflict?"},
    {"set Ines abilities.Flame.otherwise damge 1", "Did you mean damage?"},
    {"set Ines manifestations.Owl.abilities.Rake dael power", "Did you mean deal?"},
    {"define conditions.Alight.does haels 2", "Did you mean heal?"},
    {"define bestiary.Ghoul.abilities.Claw.does dael 3", "Did you mean deal?"},
};

TEST_ROWS(a_verb_that_is_one_slip_from_a_known_one_is_refused, SLIPS)
{
    sit_at_duel();
    REFUSED(SLIPS[row][0], SLIPS[row][1]);
}

TEST(a_sheet_with_a_slip_fails_its_check_and_still_loads)
{
    write_file("slip.yaml", "characters:\n  Kit:\n    stats: {Health: 9}\n"
                            "    abilities: {Jab: {does: dael 3}}\n");
    HOLDS(FAILS(1, "tabletick check slip.yaml 1>&2"), "Did you mean deal?");
    sit_at_empty();
    SAYS("load slip.yaml", "dael");
    sit_as(NULL);
    DO("set Kit armor 1");
    DO("use Kit Jab at Kit");
    IS("Kit." HEALTH, "9");
}

TEST(any_other_verb_is_announced_and_said_to_be_the_gms_to_play)
{
    write_file("shove.yaml", "characters:\n  Kit:\n    stats: {Health: 9}\n"
                             "    abilities: {Shove: {does: twirl 3}, Jab: {does: deal 1}}\n");
    sit_at_duel();
    const char *said = DO("load shove.yaml");
    HOLDS(said, "the GM's to play: Kit's Shove");
    LACKS(said, "Jab");
    SAYS("use Kit Shove at Joss", "twirl 3");
}

TEST(immunity_to_a_condition_covers_its_forms_in_brackets)
{
    sit_at_mill("set Tam gives.immune [Frightened]");
    DO("set Una abilities.Scare.does inflict \"Frightened (Wis 16)\"");
    SAYS("use Una Scare at Tam", "immune");
    SAYS("use Una Scare at Vik", "Vik has Frightened (Wis 16)");
}

TEST(what_is_only_announced_needs_no_target)
{
    sit_at_duel();
    DO("set Ines abilities.Fire {area: burst 1, does: lay Embers}");
    SAYS("use Ines Fire", "Embers");
    DO("set Ines abilities.Fire.does sap 2");
    SAYS("use Ines Fire", "sap 2");
}
