/* Characters made from a few picks. */
#include "tests/support/shell.h"
#include "tests/support/sitting.h"

#define MIXED "tatha Bolt Flame Touch intensity Scout=2 Spy manifest Moth 3d8 Rend Lash Out"

static void sit_at_library(void)
{
    sit_at_empty();
    DO("load library");
}

static bool has(const char *name, const char *ability)
{
    return character_ability(table_named(seat->table, name), ability) != NULL;
}

static const char *values_of(const char *name)
{
    GString *text = g_string_new("");
    EACH (const Tally, value, table_named(seat->table, name)->sheet->values)
        text_append(text, ", ", "%s %lld", value->name, value->value);
    return keep(g_string_free(text, FALSE));
}

TEST(each_game_gives_its_own_part)
{
    sit_at_library();
    ck_assert_uint_eq(seat->table->characters->len, 0);
    DO("create Ilse tatha Bolt, Ward");
    IS("Ilse.stats.Energy.bandwidth", "100");
    ck_assert_str_eq(values_of("Ilse"), "AC 11, Agility 4");
    ck_assert(has("Ilse", "Ward") && !has("Ilse", "Strike"));
    DO("create Bram intensity Warden=3");
    IS("Bram.stats.Energy", "-");
    ck_assert_str_eq(values_of("Bram"), "AC 13");
    ck_assert(has("Bram", "Strike") && has("Bram", "Cleave"));
    DO("create Cass manifest Heron 2D12 Rend");
    IS("Cass.manifestations.Heron.bond", "2");
    IS("Cass.manifestations.Heron.tier", "d12");
}

TEST(a_mixed_character_dodges_with_its_trait)
{
    sit_at_library();
    DO("create Dara " MIXED);
    ck_assert_str_eq(values_of("Dara"), "AC 12");
    ck_assert(has("Dara", "Flame Touch") && has("Dara", "Stiletto") && has("Dara", "Lash Out"));
    DO("add Bandit");
    SAYS("use Bandit Knife at Dara rolled 9,1", "hit");
    DO("intensity Dara Agility 8");
    SAYS("use Bandit Knife at Dara rolled 9", "miss");
}

TEST(an_avatar_attacks_at_once_and_is_told_how_to_do_better)
{
    sit_at_library();
    DO("create Bram intensity Warden=3");
    DO("add Bandit");
    HOLDS(preview("use Bram Cleave at Bandit"), "+0 to hit until Fight is raised");
    SAYS("use Bram Cleave at Bandit rolled 12,3", "Bandit takes 3");
    DO("intensity Bram Fight 8");
    LACKS(preview("use Bram Cleave at Bandit"), "is raised");
    SAYS("use Bram Cleave at Bandit rolled 8,3", "Bandit takes 5");
}

static const char *const REFUSALS[][2] = {
    {"create Ilse tatha Bolt", "in use"},
    {"create Joss", "needs a game"},
    {"create Joss Bolt", "After the name comes a game"},
    {"create Joss tatha", "missing"},
    {"create Joss tatha Rend", "Rend"},
    {"create Joss tatha Bolt Bolt", "two abilities called Bolt"},
    {"create Joss tatha Bolt Ward Knit Snare Glare", "up to 4"},
    {"create Joss intensity Warden=4", "up to 3 levels"},
    {"create Joss intensity Warden Warden", "named twice"},
    {"create Joss manifest Owl Rend", "Bond and Tier"},
    {"create Joss manifest Owl 6d6 Rend", "from 1d4 to 5d12"},
    {"create Joss manifest Owl 3d7 Rend", "from 1d4 to 5d12"},
    {"create Joss manifest Owl 5d12 Rend", "level-ups"},
    {"create Joss manifest Owl 2d6 Rend manifest Elk 2d6 Hook", "one Manifestation"},
    {"remake Ilse tatha Ward", "Only a newcomer"},
    {"define library.tatha.abilities.Zap.does deal Luck", "In the library"},
    {"define library.tatha.abilities.Bolt.instant.Mana 3", "no such stat"},
    {"undefine library.tatha.stats.Energy", "no such stat"},
    {"define professions.Scout.abilities.Arrow.does deal Fight", "In the profession Scout"},
    {"define base.abilities.Strike.does deal Fight", "In the base"},
};

TEST_ROWS(a_refusal_names_its_cause, REFUSALS)
{
    sit_at_library();
    DO("create Ilse tatha Bolt");
    REFUSED(REFUSALS[row][0], REFUSALS[row][1]);
}

TEST(a_table_with_nothing_to_pick_from_says_where_to_get_it)
{
    sit_at_empty();
    REFUSED("create Ilse tatha Bolt", "load library");
    REFUSED("newcomer Ilse", "load library");
}

TEST(the_gm_is_warned_of_no_attack_and_of_no_defence)
{
    sit_at_library();
    LACKS(DO("create Ilse tatha Bolt"), "has no");
    SAYS("create Joss tatha Ward", "Joss has no attack");
    DO("newcomer Quill");
    DO("remake Quill manifest Owl 2d6 Rend");
    DO("unset Quill values.AC");
    SAYS("accept Quill", "Quill has no AC");
    sit_as("Ilse");
    LACKS(log_text(seat), "has no");
}

TEST(a_file_extends_the_library_and_leaves_those_already_made)
{
    sit_at_library();
    DO("create Ilse tatha Bolt");
    write_file("more.yaml", "library: {tatha: {picks: 5, abilities: {Zap: {does: deal 1}, "
                            "Bolt: {does: deal 2}}}}");
    SAYS("load more.yaml", "2 library abilities");
    DO("create Joss tatha Zap Bolt Ward Knit Snare");
    DO("add Dummy");
    SAYS("use Joss Bolt at Dummy", "Dummy takes 2 (");
    SAYS("use Ilse Bolt at Dummy rolled 20,4,4", "Dummy takes 8 force");
}

TEST(a_newcomer_is_made_anew_with_nothing_left_over)
{
    sit_at_library();
    DO("newcomer Quill");
    DO("set Quill abilities.Wave {text: Hello}");
    sit_as("Quill");
    DO("remake Quill tatha Ward");
    g_autoptr(Table) first = table_copy(seat->table);
    DO("remake Quill " MIXED);
    DO("remake Quill intensity Warden=3");
    ck_assert_str_eq(values_of("Quill"), "AC 13");
    IS("Quill.stats.Energy", "-");
    DO("remake Quill tatha Ward");
    SAME(keep(table_text(seat->table)), keep(table_text(first)), "remaking");
    ck_assert(has("Quill", "Wave"));
    REFUSED("create Joss tatha Bolt", "GM");
    sit_as(NULL);
    DO("accept Quill");
    REFUSED("remake Quill tatha Bolt", "Only a newcomer");
}

TEST(remaking_forgets_tactics_that_name_a_former_pick)
{
    sit_at_library();
    DO("newcomer Quill");
    DO("remake Quill " MIXED);
    DO("set Quill tactics {prefers: [Bolt, Arrow], avoids: [Rend]}");
    DO("remake Quill tatha Siphon");
    ck_assert_uint_eq(table_named(seat->table, "Quill")->sheet->tactics.prefers->len, 0);
}

TEST(a_newcomer_who_adds_a_profession_dodges_with_its_trait)
{
    sit_at_library();
    DO("newcomer Quill");
    DO("remake Quill tatha Bolt");
    DO("respawn Quill Scout=1");
    ck_assert_str_eq(values_of("Quill"), "AC 12");
}

TEST(a_newcomer_is_unseen_and_is_no_other_players_to_make)
{
    sit_at_library();
    DO("rule party_sheets closed");
    DO("create Ilse tatha Bolt");
    DO("newcomer Quill");
    DO("remake Quill tatha Siphon");
    sit_as("Ilse");
    ck_assert(!attempt(seat, "remake Quill tatha Bolt"));
    LACKS(all_that_is_seen(seat, "show"), "Quill");
    sit_as(NULL);
    DO("accept Quill");
    sit_as("Ilse");
    LACKS(all_that_is_seen(seat, "show"), "Siphon");
}

TEST(making_is_undone_amended_and_played_again)
{
    sit_at_library();
    DO("create Dara " MIXED);
    const char *made = snapshot(seat);
    DO("undo");
    ck_assert_ptr_null(table_named(seat->table, "Dara"));
    DO("redo");
    SAME(snapshot(seat), made, "redoing");
    DO("hit Dara 4");
    DO("amend 2 create Dara tatha Siphon");
    ck_assert(has("Dara", "Siphon") && !has("Dara", "Arrow"));
    IS("Dara.stats.Health.bandwidth", "26");
    DO("create Eve " MIXED);
    DO("amend 3 hit Dara 5");
    ck_assert(has("Eve", "Lash Out") && has("Eve", "Arrow"));
}

TEST(a_respawn_trades_one_professions_grants_for_anothers)
{
    sit_at_library();
    DO("create Bram tatha Bolt intensity Warden=3");
    DO("set Bram tactics.prefers [Cleave]");
    DO("kill Bram");
    DO("respawn Bram Scout=2 Smith=1");
    ck_assert_str_eq(values_of("Bram"), "AC 13");
    ck_assert(has("Bram", "Strike") && has("Bram", "Arrow") && has("Bram", "Bolt"));
    ck_assert(!has("Bram", "Cleave"));
    DO("define base.values.AC 9");
    DO("kill Bram");
    DO("respawn Bram Minister=1");
    ck_assert_str_eq(values_of("Bram"), "AC 9");
    ck_assert_int_eq(
        character_trait(table_named(seat->table, "Bram"), "Minister Doctrine")->max_intensity, 7);
}

TEST(what_the_gm_adds_to_a_value_outlasts_a_life)
{
    sit_at_library();
    DO("create Bram intensity Warden=3");
    DO("set Bram values.AC 16");
    for (int life = 0; life < 2; life++) {
        DO("kill Bram");
        DO("respawn Bram Scout=1");
        ck_assert_str_eq(values_of("Bram"), "AC 15");
    }
}

TEST(a_stand_in_has_its_own_grants_until_release)
{
    sit_at_library();
    DO("create Bram intensity Warden=3");
    DO("rehab Bram Physician=3");
    ck_assert(has("Bram", "Bind Wounds") && !has("Bram", "Cleave"));
    ck_assert_str_eq(values_of("Bram"), "AC 11");
    DO("release Bram");
    ck_assert(!has("Bram", "Bind Wounds") && has("Bram", "Cleave"));
    ck_assert_str_eq(values_of("Bram"), "AC 13");
}

TEST_EACH(a_written_character_keeps_its_own_through_every_life, 2)
{
    sit_at_empty();
    DO("load starter");
    DO(row ? "rule respawn_from base" : "rule respawn_from sheet");
    DO("set Hale values.AC 14");
    DO("kill Hale");
    DO("respawn Hale Warden=1");
    ck_assert_str_eq(values_of("Hale"), "AC 16");
    ck_assert(has("Hale", "Smash") && has("Hale", "Cleave") && has("Hale", "Strike") == row);
    DO("kill Hale");
    DO("respawn Hale Archivist=1");
    ck_assert_str_eq(values_of("Hale"), "AC 14");
    ck_assert(has("Hale", "Smash") && !has("Hale", "Cleave"));
}

TEST(an_export_keeps_the_library_the_grants_and_a_newcomers_picks)
{
    sit_at_library();
    DO("create Bram intensity Warden=3");
    DO("newcomer Quill");
    DO("remake Quill " MIXED);
    DO("set Quill manifestations.Moth.notes It wants the lamp");
    const char *exported = RUN("tabletick export " TABLE);
    write_file("all.yaml", exported);
    HOLDS(exported, "It wants the lamp");
    g_clear_pointer(&seat, seat_close);
    RUN("rm " TABLE "*");
    sit_at_empty();
    DO("load all.yaml");
    SAME(RUN("tabletick export " TABLE), exported, "loading an export");
    DO("kill Bram");
    DO("respawn Bram Scout=1");
    ck_assert_str_eq(values_of("Bram"), "AC 12");
    DO("remake Quill tatha Siphon");
    ck_assert(!has("Bram", "Cleave") && !has("Quill", "Bolt") && !has("Quill", "Rend"));
}

TEST(a_first_profession_at_a_respawn_brings_the_trait_out)
{
    sit_at_empty();
    DO("load library");
    DO("create Ilse tatha Bolt");
    HOLDS(values_of("Ilse"), "Agility 4");
    DO("kill Ilse");
    DO("respawn Ilse Scout");
    ck_assert_str_eq(values_of("Ilse"), "AC 12");
}

TEST(the_starter_party_joins_a_library_that_has_been_changed_and_leaves_it_so)
{
    sit_at_empty();
    DO("load library");
    DO("define base.stats.Health.max 40");
    DO("define library.tatha.abilities.Bolt.instant.Energy 7");
    DO("load starter");
    IS("Odile.side", "party");
    DO("create Ann tatha Bolt");
    IS("Ann.stats.Health.max", "40");
    const char *again = DO("load starter");
    HOLDS(again, "replaces the earlier base");
    HOLDS(again, "replaces the earlier Bolt");
}
