/* One act, from its price to its wound. */
#include "tests/support/sitting.h"

#define HEALTH(who) who ".stats.Health.bandwidth"

TEST(an_attack_shows_its_whole_sum)
{
    sit_at_duel();
    DO("afflict Ines Keen");
    const char *said = DO("use Ines Spear at gho1 rolled 7,2,5");
    HOLDS(said,
          "Ines's Spear at Ghoul 1: 1d20 {7} + 2[Might] +2 Keen (1d4 {2}) = 11 vs 11[Guard]: hit");
    HOLDS(said, "Ghoul 1 takes 3 piercing (20 → 17; resisted)");
    HOLDS(said, "Typed dice: 7, 2, 5");
    GAVE("targets.Ghoul 1.dealt", "3");
    SAYS("use Ines Spear at gho1 rolled 6,2,5", "not needed: 5");
    GAVE("targets.Ghoul 1.hit", "false");
    REFUSED("use Ines Spear at gho1 rolled 15,1,7", "A d6 can't show 7");
    REFUSED("use Ines Spear at gho1,gho2", "takes one target");
}

TEST(an_area_rolls_once_and_each_target_saves)
{
    sit_at_duel();
    DO("add Ghoul hidden");
    DO("use Ines Flame heat=1 slow rolled 3,4,11,12");
    GAVE("rank", "1");
    IS("Ines.stats.Energy.bandwidth", "50");
    IS(HEALTH("Ghoul 1"), "6");
    IS(HEALTH("Ghoul 2"), "14");
    IS(HEALTH("Ghoul 3"), "20");
    IS("Ghoul 2.conditions", "{}");
    DO("tick");
    IS(HEALTH("Ghoul 1"), "4");
}

TEST(damage_goes_through_its_steps_in_order)
{
    sit_at_duel();
    DO("set Ines gives.deals 3");
    DO("set gho1 gives.takes -1");
    DO("temp gho1 2");
    DO("temp gho1 1");
    DO("use Ines Flame at gho1 rolled 4,20");
    GAVE("targets.Ghoul 1.dealt", "4"); /* (4 + 3) / 2 - 1, doubled */
    IS(HEALTH("Ghoul 1"), "18");
    DO("hit gho1 3 fire");
    IS(HEALTH("Ghoul 1"), "12");
    DO("set gho1 gives.resists [fire]");
    DO("hit gho1 3 fire");
    IS(HEALTH("Ghoul 1"), "10"); /* halved to 1, and then doubled */
    DO("temp Ines 4");
    DO("rest 1");
    IS("Ines.temp", "0");
}

TEST(a_condition_lasts_as_long_as_any_channel_holds_it)
{
    sit_at_duel();
    DO("use Ines Chain at gho1");
    DO("use Joss Chain at gho1");
    DO("rename gho1 Grell");
    DO("drop Joss Chain");
    DO("tick");
    IS(HEALTH("Grell"), "19");
    DO("kill Ines");
    IS("Grell.conditions", "{}");
    DO("wait 30d");
    IS(HEALTH("Grell"), "19");
}

TEST(a_collaborations_channel_counts_once_and_outlasts_its_first_member)
{
    sit_at_duel();
    DO("set Joss abilities.Shelter {channel: {Energy: 10}, targets: one, gives: {values: {Guard: "
       "1}}}");
    DO("link Ines Joss");
    DO("collab Shelter Ines Joss at Joss");
    IS("Joss.values.Guard", "11");
    DO("drop Ines Shelter");
    IS("Joss.values.Guard", "11");
    DO("drop Joss Shelter");
    IS("Joss.values.Guard", "10");
}

TEST(a_collaboration_buys_within_its_rank_and_says_so)
{
    sit_at_duel();
    DO("set Joss abilities.Flame {instant: {Energy: 10}}");
    DO("link Ines Joss");
    REFUSED("collab Flame Ines Joss heat=2", "reaches only rank 2");
    SAYS("collab Flame Ines Joss heat=2 slow at gho1 rolled 1,1,1,1",
         "with rank 3 for a Rank Cost of 2, heat 2, slow 1");
    GAVE("targets.Ghoul 1.dealt", "6");
}

TEST(a_blow_is_a_check_at_its_own_intensity)
{
    sit_at_duel();
    DO("use Joss Punch Brawl@10 at gho1");
    GAVE("targets.Ghoul 1.dealt", "4");
    IS("Joss.traits.Brawl.intensity", "0");
    SAYS("tick", "Brawl");
}

TEST(a_clause_to_self_needs_a_hit_and_reads_its_margin)
{
    sit_at_duel();
    DO("hit Ines 10");
    DO("use Ines Leech at gho1 rolled 3");
    IS(HEALTH("Ines"), "20");
    DO("use Ines Leech at gho1 rolled 13");
    IS(HEALTH("Ines"), "22");
    IS("Ghoul 1.stats.Energy.bandwidth", "1");
}

TEST(nested_uses_add_up_and_may_all_miss)
{
    sit_at_duel();
    DO("use Ines Flurry at Joss rolled 15,1,15,2");
    GAVE("targets.Joss", "{hit:true,dealt:7}");
    DO("use Ines Flurry at Joss rolled 1,1");
    GAVE("targets.Joss", "{hit:false,dealt:0}");
}

TEST(a_critical_doubles_only_the_clauses_own_dice)
{
    sit_at_duel();
    DO("rule criticals true");
    DO("set Ines gives.deals 1d4");
    DO("set Joss values.Guard 40");
    DO("afflict Joss Reeling");
    DO("use Ines Spear at Joss rolled 1,20,6,5,1");
    GAVE("targets.Joss.dealt", "14");
}

TEST(a_struggle_is_made_as_a_turn_ends_and_on_ticks_outside_a_fight)
{
    sit_at_duel();
    DO("afflict Ines Bound");
    DO("set Ines values.Grit -20");
    REFUSED("use Ines Spear at gho1", "helpless");
    DO("next");
    SAYS("next", "it holds");
    DO("set Ines values.Grit 20");
    DO("end");
    SAYS("tick", "it ends");
    IS("Ines.conditions", "{}");
}

TEST(a_named_condition_reads_its_level_and_yields_to_a_drain_of_its_own)
{
    sit_at_duel();
    DO("afflict gho1 Alight 3 for 1d1 + 1");
    DO("afflict gho2 Alight drain 1 Health");
    DO("tick 3");
    IS(HEALTH("Ghoul 1"), "8");
    IS(HEALTH("Ghoul 2"), "17");
    DO("afflict gho1 Alight");
    DO("tick 4");
    DO("cure gho2 Alight");
    DO("wait 3650d");
    IS("Ghoul 1.down", "true");
}

TEST(a_regen_of_dice_is_rolled_and_exported)
{
    sit_at_duel();
    DO("hit Joss 30 Energy");
    DO("wait 1d");
    IS("Joss.stats.Energy.bandwidth", "30");
    HOLDS(keep(seat_export(seat, "Joss", NULL)), "regen: \"1d4\"");
}

TEST(armor_gives_each_target_its_own_power_over_the_same_dice)
{
    sit_at_duel();
    DO("set gho2 armor 5");
    DO("power Ines Rake at gho1,gho2 rolled 5,2,3");
    GAVE("targets.Ghoul 1.dealt", "8");
    GAVE("targets.Ghoul 2.dealt", "3");
    GAVE("dice", "[5,2]");
    IS("Ines.manifestations.Owl.abilities.Rake", "deal power + 1d4, push sync");
    SAYS("power Ines Stare at gho1 rolled 2,1,9", "Ghoul 1 has Bound for 2 ticks");
    IS("Ines.stats.Energy.bandwidth", "55");
}

static const char *const OLD_TEXTS[][2] = {
    {"cure sync", "cure 1 on Joss"},
    {"deals roll", "Joss takes 5"},
    {"inflict Badly Dazed 0", "inflict Badly Dazed 0"},
    {"drain sync; use power", "use 5 on Joss"},
    {"drain Energy sync", "drain Energy 1"},
    {"inflict Level 2 sync + 1", "has Level 2 for 2 ticks"},
};

TEST_ROWS(a_manifestations_short_text_keeps_its_meaning, OLD_TEXTS)
{
    sit_at_duel();
    DO(format("set Ines manifestations.Owl.abilities.Rake %s", OLD_TEXTS[row][0]));
    SAYS("power Ines Rake at Joss rolled 5,2", OLD_TEXTS[row][1]);
}

static const char *const UNSOUND[][2] = {
    {"{does: deal 1d6 fier}", "Did you mean fire"},
    {"{does: deal 1d6 + Mihgt}", "Did you mean Might"},
    {"{does: deal power}", "Only a Manifestation"},
    {"{does: deal margin}", "after an attack"},
    {"{does: deal (1d4)d6}", "can't itself be rolled"},
    {"{does: use Flurry}", "loop"},
    {"{does: use Nothing}", "no ability called"},
    {"{attack: 1d20, does: deal 1}", "vs between"},
    {"{attack: 1 vs 1, save: 1 vs 1}", "not both"},
    {"{otherwise: half}", "Nobody is spared"},
    {"{gives: {takes: 1}}", "Only a channel"},
    {"{does: deal 1, heal 2}", "in quotes"},
};

TEST_ROWS(an_unsound_ability_is_refused_with_its_cause, UNSOUND)
{
    sit_at_duel();
    REFUSED(format("set Ines abilities.Spear %s", UNSOUND[row][0]), UNSOUND[row][1]);
}

TEST(a_chain_that_multiplies_out_is_refused)
{
    sit_at_duel();
    DO("set Ines abilities.A.does use Flurry, use Flurry, use Flurry");
    DO("set Ines abilities.B.does use A, use A, use A");
    REFUSED("set Ines abilities.C.does use B, use B", "The limit is 50 uses");
    REFUSED(format("set Ines abilities.C.does %s", repeated("deal 1, ", 51)), "50 clauses");
}

TEST(a_player_cannot_probe_a_foe)
{
    sit_at_duel();
    sit_as("Ines");
    HOLDS(preview("use Ines Spear at gho1"), "+2 to hit against Guard · 1d6+2 piercing");
    LACKS(preview("use Ines Spear at gho1"), "11");
    REFUSED("use Ines Spear at gho1 rolled 1,9", "A d6 can't show 9");
    const char *said = DO("use Ines Spear at gho1 rolled 15,4");
    HOLDS(said, "= 17: hit");
    LACKS(said, "Guard");
    LACKS(said, "resisted");
    SAYS("use Ines Leech at gho2 rolled 20", "Ghoul 2 loses 5 Energy");
    SAYS("use Ines Salve at gho1", "regains up to 4");
    DO("use Ines Chain at gho1");
    REFUSED("undo", "only the GM");
    SAYS("odds Ines Spear at gho1", "mean 5.5 ");
    LACKS(DO("odds Ines Spear at gho1"), "hits");
}

TEST(a_secret_condition_is_left_out_of_a_players_values)
{
    sit_at_duel();
    DO("secret afflict Ines Cursed");
    IS("Ines.values.Guard", "9");
    sit_as("Ines");
    IS("Ines.values.Guard", "12");
    const char *said = DO("use Ines Spear at gho1 rolled 15,4");
    LACKS(said, "Cursed");
    LACKS(said, "= 16");
}

TEST(one_who_falls_to_the_first_of_a_groups_acts_makes_none)
{
    sit_at_duel();
    DO("set party abilities.Nova {targets: any, does: deal 40}");
    DO("add Ogre Health=100");
    LACKS(DO("use Ines,Joss Nova at Joss,Ogre"), "Joss uses");
    IS("Ogre.stats.Health.bandwidth", "60");
}

TEST(damage_is_halved_before_it_is_doubled)
{
    sit_at_duel();
    DO("set Joss gives {resists: [fire], vulnerable: [fire]}");
    SAYS("hit Joss 23 fire", "takes 22");
    IS("Joss.stats.Health.bandwidth", "18");
}

TEST(the_dead_get_no_temporary_health)
{
    sit_at_duel();
    DO("kill Joss");
    REFUSED("temp Joss 3", "Joss is dead");
    DO("temp party 3");
    IS("Ines.temp", "3");
    IS("Joss.temp", "0");
}
