/* Whatever is accepted does what the person meant. */
#include "tests/support/shell.h"
#include "tests/support/sitting.h"

TEST(the_end_of_a_fight_takes_only_the_extras_that_were_in_it)
{
    sit_at_duel();
    DO("add Ghoul hidden");
    DO("add Ghoul");
    DO("bench gho4");
    DO("add Kit Health=5 party");
    DO("give Joss Gold");
    DO("next");
    DO("set Joss,Kit side foe");
    DO("hit Joss,Kit 99");
    const char *said = DO("end");
    HOLDS(said, "Ghoul 1 and Ghoul 2 leave");
    HOLDS(said, "Ghoul 3 leaves");
    HOLDS(said, "Joss and Kit go to the bench");
    IS("Ghoul 4.benched", "true");
    IS("Joss.items.Gold.count", "1");
    IS("Kit.down", "true");
    sit_as("Ines");
    LACKS(log_text(seat), "Ghoul 3");
}

TEST(an_act_never_shortens_or_weakens_a_condition)
{
    sit_at_duel();
    DO("afflict gho1 Alight 3 for 5");
    DO("afflict gho2 Alight for 1");
    SAYS("use Ines Flame rolled 1,1,1", "Ghoul 1 already has Alight");
    IS("Ghoul 1.conditions.Alight.ticks_left", "5");
    IS("Ghoul 1.conditions.Alight.level", "3");
    IS("Ghoul 2.conditions.Alight.ticks_left", "2");
    DO("afflict gho1 Alight for 1");
    IS("Ghoul 1.conditions.Alight.ticks_left", "1");
}

TEST(a_condition_lasts_as_long_as_its_channel_or_its_own_term)
{
    sit_at_duel();
    DO("afflict Joss Chained");
    DO("use Ines Chain at Joss");
    DO("drop Ines Chain");
    IS("Joss.conditions.Chained.ticks_left", "null");
    DO("afflict Joss Chained for 2");
    DO("use Ines Chain at Joss");
    DO("tick 4");
    IS("Joss.stats.Health.bandwidth", "36");
    DO("drop Ines Chain");
    IS("Joss.conditions.Chained", "-");
}

static const char *ines_burns_a_ghoul(const char *path, bool with_secret)
{
    g_autoptr(Seat) gm = seat_at(path, NULL);
    ck_assert(attempt(gm, "load " SOURCE_FOLDER "/tests/data/duel.yaml") &&
              attempt(gm, "add Ghoul") &&
              attempt(gm, "set Ines abilities.Hex {does: inflict Reeling 2}"));
    ck_assert(!with_secret || attempt(gm, "secret afflict Ghoul Reeling"));
    const char *seen =
        RUN(format("tabletick do %s --as Ines --json 'use Hex at Ghoul' show", path));
    ck_assert(attempt(gm, "tick 3"));
    return format(
        "%s%s", seen,
        RUN(format("tabletick log %s --as Ines; tabletick show %s --json --as Ines", path, path)));
}

TEST(an_act_tells_its_player_nothing_of_a_secret_condition_and_leaves_it)
{
    SAME(ines_burns_a_ghoul(TABLE, true), ines_burns_a_ghoul("plain.tick", false), "a secret");
    sit_as(NULL);
    IS("Ghoul.conditions.Reeling.secret", "true");
}

TEST(a_secret_condition_and_its_twin_work_once)
{
    sit_at_duel();
    DO("secret afflict Joss Chained");
    DO("use Ines Chain at Joss");
    DO("tick");
    IS("Joss.stats.Health.bandwidth", "39");
    DO("cure Joss Chained");
    IS("Joss.conditions", "{}");
}

TEST(tables_and_backups_are_their_owners_alone)
{
    ck_assert_str_eq(RUN("umask 0; tabletick do a.tick 'note hi' >/dev/null; chmod 644 a.tick; "
                         "tabletick backup a.tick b.tick >/dev/null; tabletick do c.tick 'note hi' "
                         ">/dev/null; ls -l b.tick c.tick | cut -c1-10"),
                     "-rw-------\n-rw-------\n");
}

TEST(a_restored_backup_brings_no_revoked_link_back)
{
    sit();
    DO("invite Ash");
    const char *token =
        keep(g_strdup(json_string_value(json_object_get(latest_result(), "token"))));
    RUN("cp " TABLE " old.tick");
    DO("revoke Ash");
    RUN("cp old.tick " TABLE);
    sit_as(NULL);
    ck_assert_ptr_null(((const Guest *)seat_view(seat)->guests->pdata[0])->token);
    DO("invite Ash");
    ck_assert_str_ne(json_string_value(json_object_get(latest_result(), "token")), token);
}

TEST(a_comma_and_a_space_end_a_whispers_names)
{
    sit();
    SAYS("whisper Ash, Bram is the traitor", "to Ash: Bram is the traitor");
    SAYS("whisper Ash,Cleo run", "to Cleo: run");
    sit_as("Bram");
    LACKS(log_text(seat), "traitor");
    SAYS("whisper gm, Ash lies", "GM: Ash lies");
}

TEST(a_gift_copies_only_what_its_receiver_could_read)
{
    sit_at_duel();
    DO("set gho1 items.Letter {text: Kill the king}");
    DO("set Ines items.Torch {text: Burns}");
    SAYS("give Joss Letter", "plain one");
    IS("Joss.items.Letter.text", "null");
    SAYS("give Joss 3 Torches", "like Ines's Torch: Burns");
    IS("Joss.items.Torch.count", "3");
    DO("pass Joss 2 Torches to Ines");
    IS("Ines.items.Torch.count", "3");
}

TEST(a_chain_stops_and_pays_no_more_when_its_target_falls)
{
    sit_at_duel();
    DO("set Ines abilities.Dart {instant: {Energy: 5}, does: deal 11}");
    DO("set Ines abilities.Volley {does: \"use Dart, use Dart, use Dart\"}");
    DO("use Ines Volley at gho1");
    IS("Ines.stats.Energy.bandwidth", "50");
}

TEST(the_dead_are_said_to_regain_nothing)
{
    sit_at_duel();
    DO("kill Joss");
    SAYS("use Ines Salve at Joss", "Joss is dead, and regains nothing");
    SAYS("heal party 3", "Joss is dead, and regains nothing");
}

TEST(a_burst_pool_keeps_its_share_and_seventy_percent_of_24_is_a_burst)
{
    sit_at_duel();
    DO("set Joss skills.Brawl {max_intensity: 24, burst_pool: 40}");
    DO("rule burst_pool 1000");
    IS("Joss.traits.Brawl.burst_pool", "400");
    DO("define rules.burst_pool 120");
    IS("Joss.traits.Brawl.burst_pool", "48");
    DO("intensity Joss Brawl 70%");
    IS("Joss.traits.Brawl.intensity", "17");
    DO("tick");
    IS("Joss.traits.Brawl.burst_pool", "38");
}

TEST(a_restriction_buys_the_same_rank_alone_and_together)
{
    sit_at_duel();
    DO("set party abilities.Beam {instant: {Energy: 1}, rank: 5, variables: {damage: 5}, "
       "restrictions: {touch: 1}, does: deal rank}");
    SAYS("use Ines Beam damage=5 touch at gho1", "rank 6 for a Rank Cost of 5");
    GAVE("works_at", "6");
    GAVE("rank", "5");
    DO("collab Beam Ines Joss damage=5 touch at gho2");
    GAVE("works_at", "6");
    GAVE("targets.Ghoul 2.dealt", "6");
}

TEST(a_chase_tells_who_passes_whom_and_counts_the_foes)
{
    sit_at_duel();
    DO("pace gho1 5 ahead 60");
    DO("pace Ines 10");
    DO("tick");
    sit_as("Ines");
    ck_assert_int_eq(FIND(Runner, seat_view(seat)->runners, "Ines")->place, 2);
    sit_as(NULL);
    SAYS("wait 10", "Ines catches up with Ghoul 1, and runs past");
}

TEST(an_npc_shows_an_advocate_only_if_it_has_one)
{
    sit();
    DO("npc Clerk");
    DO("npc Monk new-advocate");
    LACKS(DO("show Clerk"), "Advocate");
    IS("Clerk.advocate", "null");
    SAYS("show Monk", "Advocate · life 1");
}

TEST(a_number_has_two_readings_only_if_it_is_all_of_a_names)
{
    sit_at_duel();
    DO("add 10 Ghoul");
    SAYS("hit gho1 2", "Ghoul 1 takes 2");
    DO("add \"Agent 47\" Health=9");
    SAYS("hit Agent 4", "Agent 47 takes 4");
    REFUSED("hit Agent 47", "two readings");
    DO("add \"Agent 4\" Health=9");
    DO("remove \"Agent 4\"");
    REFUSED("hit Agent 4", "two readings");
}

TEST(a_condition_of_several_words_needs_no_quotes)
{
    sit_at_duel();
    DO("afflict Joss Badly Dazed for 2");
    IS("Joss.conditions.Badly Dazed.ticks_left", "2");
    DO("define conditions.\"Marked for Death\" {}");
    DO("afflict Joss Marked for Death 2");
    IS("Joss.conditions.Marked for Death.level", "2");
    REFUSED("afflict Joss Prone fro 2", "left over");
    REFUSED("afflict Joss Ines Prone", "left over");
}

TEST(a_player_out_of_the_scene_reaches_nobody)
{
    sit_at_duel();
    DO("give Ines Gold");
    DO("bench Ines");
    sit_as("Ines");
    REFUSED("use Spear at Joss", "off the bench");
    REFUSED("use Flame", "off the bench");
    REFUSED("pass Gold to Joss", "off the bench");
    DO("use Salve at Ines");
}

TEST(speed_a_second_initiative_and_the_way_back_are_the_gms_to_give)
{
    sit_at_duel();
    DO("next");
    DO("kill Joss");
    sit_as("Joss");
    REFUSED("pace 999", "Only the GM");
    REFUSED("init 30", "only the GM");
    SAYS("respawn", "waits on the bench");
    IS("Joss.benched", "true");
    SAYS("init 12", "(typed)");
}

TEST(a_second_act_and_a_turn_after_a_collaboration_are_marked)
{
    sit_at_duel();
    DO("next");
    LACKS(DO("use Ines Shelter at Joss"), "second");
    LACKS(DO("use Ines Spear at gho1"), "second");
    SAYS("use Ines Spear at gho1", "(a second act this turn)");
    DO("collab Chain Ines Joss at gho1");
    DO("next");
    DO("next");
    SAYS("next", "Joss's turn (has already collaborated this round)");
    DO("next");
    LACKS(DO("use Ines Spear at gho1"), "second");
}

TEST(talk_costs_the_gm_no_redo_and_the_gm_is_told_when_a_move_does)
{
    sit_at_duel();
    DO("hit Joss 1");
    DO("hit Joss 2");
    DO("hit Joss 4");
    DO("undo 3");
    g_autoptr(Seat) player = seat_at(TABLE, "Ines");
    ck_assert(attempt(player, "whisper gm back soon") && attempt(player, "note a door"));
    DO("redo");
    DO("redo");
    IS("Joss.stats.Health.bandwidth", "37");
    HOLDS(log_text(seat), "back soon");
    LACKS(log_text(seat), "nothing to redo");
    ck_assert(attempt(player, "use Shelter at Joss"));
    HOLDS(log_text(seat), "Ines's move leaves nothing to redo");
    LACKS(log_text(player), "nothing to redo");
    REFUSED("redo", "redo");
}

TEST(an_export_made_in_a_fight_goes_back_to_that_moment)
{
    sit_at_duel();
    DO("give gho1 7 Gold");
    DO("hit gho1 99");
    DO("next");
    DO("end");
    DO("add 2 Ghoul");
    DO("wait 1m");
    for (int turns = 0; turns < 6; turns++)
        DO("next");
    RUN("tabletick export " TABLE " > moment.yaml");
    g_clear_pointer(&seat, seat_close);
    seat = seat_at("later.tick", NULL);
    SAYS("load moment.yaml", "Play goes on from the exported moment");
    IS("clock.round", "2");
    IS("clock.seconds", "70");
    IS("turn", "Ghoul 1");
    SAYS("next", "Ghoul 2's turn");
    DO("loot Joss");
    IS("Joss.items.Gold.count", "7");
    DO("load moment.yaml");
    IS("turn", "Ghoul 2");
}

static const char *const SWITCHES[][2] = {
    {"set gho1 hidden false", "reveal gho1"},
    {"set Joss benched true", "bench Joss"},
    {"set gho2 yielded true", "yield gho2"},
};

static const char *heard_by_ines(const char *path, const char *command)
{
    g_autoptr(Seat) gm = seat_at(path, NULL);
    ck_assert(attempt(gm, "load " SOURCE_FOLDER "/tests/data/duel.yaml") &&
              attempt(gm, "add 2 Ghoul") && attempt(gm, "hide gho1"));
    g_autoptr(Seat) player = seat_at(path, "Ines");
    const size_t heard_before = strlen(log_text(player));
    ck_assert(attempt(gm, command));
    return log_text(player) + heard_before;
}

TEST_ROWS(a_set_tells_players_what_the_command_for_it_would, SWITCHES)
{
    const char *by_command = heard_by_ines("command.tick", SWITCHES[row][1]);
    ck_assert_str_ne(by_command, "");
    ck_assert_str_eq(heard_by_ines("set.tick", SWITCHES[row][0]), by_command);
}
