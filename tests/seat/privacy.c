/* What is a player's own: words, secrets and choices. */
#include "tests/support/sitting.h"

static const char *log_of(const char *player)
{
    sit_as(player);
    return log_text(seat);
}

TEST(a_whisper_or_a_secret_is_for_those_it_names_and_the_gm)
{
    sit();
    DO("whisper Ash beware");
    REFUSED("whisper gm hello", "yourself");
    sit_as("Ash");
    DO("whisper Bram tonight");
    DO("whisper gm I lie");
    SAYS("secret roll 1d1+6", "in secret, rolls");
    DO("secret note a plan");
    REFUSED("secret afflict Ash Doom", "Only the GM");

    const char *const words[] = {"tonight", "beware", "I lie", "a plan", "= 7"};
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        HOLDS(log_of(NULL), words[i]);
        HOLDS(log_of("Ash"), words[i]);
        assert_holds(HERE, log_of("Bram"), words[i], i == 0);
        LACKS(log_of("Cleo"), words[i]);
    }
}

TEST(a_closed_sheet_is_a_foes_to_all_but_its_player)
{
    sit();
    DO("set Bram secrets A spy");
    sit_as("Ash");
    IS("Bram.secrets", "-");
    IS("Bram.stats.Health.channel", "0");
    sit_as(NULL);
    DO("rule party_sheets closed");
    DO("hit Bram 3");
    DO("give Bram 9 Gold");
    DO("pass Bram 4 Gold to Cleo");
    HOLDS(log_of("Ash"), "Bram takes 3 (hurt)");
    LACKS(log_text(seat), "Gold");
    IS("Bram.stats", "-");
    HOLDS(log_of("Cleo"), "passes 4 Gold");
    HOLDS(log_of("Bram"), "→");
    IS("Bram.secrets", "A spy");
}

TEST(others_see_a_sheet_as_it_is_without_its_implants)
{
    sit();
    DO("define professions.Mole.implants skills");
    DO("define professions.Poet.skills.Verse 3");
    DO("spawn Dov Mole=1");
    DO("implant Dov Verse 2");
    LACKS(log_of("Ash"), "Verse");
    IS("Dov.implants.Verse", "-");
    IS("Dov.traits.Verse", "-");
    IS("Dov.discretionary", "20");
    HOLDS(log_of("Dov"), "implanted");
    IS("Dov.implants.Verse.steps", "2");
}

TEST(typed_dice_can_be_the_gms_alone)
{
    sit();
    sit_as("Ash");
    DO("init 18");
    REFUSED("init Bram 1", "own player");
    sit_as(NULL);
    DO("rule typed_dice gm");
    DO("power Ash rolled 1,1,1,1,1");
    sit_as("Ash");
    REFUSED("power rolled 1,1,1,1,1", "only the GM");
    REFUSED("init 20", "only the GM");
    DO("init");
}

TEST(an_act_out_of_turn_is_marked)
{
    sit();
    LACKS(DO("power Ash"), "out of turn");
    DO("init Ash 30");
    DO("next");
    LACKS(DO("power Ash"), "out of turn");
    SAYS("power Cleo", "(out of turn)");
}

TEST(an_award_is_one_choice)
{
    sit();
    DO("set Bram manifestations.Imp {}");
    DO("rule level_ups 6");
    DO("award Bram levelup");
    sit_as("Bram");
    const SheetRow *choice = sheet_first(seat_sheet(seat, seat_view(seat)->own), ROW_CHOICE);
    DO(keep(g_strdup(choice->use.command)));
    IS("Bram.manifestations.Imp.bond", "2");
    REFUSED("levelup Imp tier", "award");
}

TEST(a_newcomer_builds_until_the_gm_accepts)
{
    sit();
    DO("newcomer Dov");
    DO("invite Dov");
    REFUSED("accept Dov", "hasn't been built");
    sit_as("Dov");
    REFUSED("respawn Dov", "needs a profession");
    DO("respawn Dov Mole=1");
    DO("respawn Dov Guard=2");
    LACKS(log_of("Ash"), "Dov");
    sit_as(NULL);
    REFUSED("enter Dov", "accept");
    DO(keep(g_strdup(seat_view(seat)->suggestion.command)));
    IS("Dov.advocate.lives", "1");
    IS("Dov.professions.Guard", "2");
    sit_as("Dov");
    REFUSED("respawn Dov Mole=1", "alive");
}

TEST(offers_that_make_a_collaboration_are_suggested_to_the_gm)
{
    sit();
    DO("offer Ash Chorus");
    ck_assert_ptr_null(seat_view(seat)->suggestion.name);
    DO("offer Bram Chorus");
    HOLDS(seat_view(seat)->suggestion.name, "Ash and Bram offer Chorus");
    SAYS(keep(g_strdup(seat_view(seat)->suggestion.command)), "Together");
}
