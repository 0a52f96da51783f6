/* What characters choose, read from the commands of a replay. */
#include "seat/matchups.h"
#include "tests/support/sitting.h"

#define FOES                                                                                       \
    "  Big: {side: foe, initiative: 2, stats: {Health: 40}, abilities: {Maul: {does: deal 4}}}\n"  \
    "  Small: {side: foe, initiative: 1, stats: {Health: 8}, abilities: {Nip: {does: deal 1}}}\n"
#define JAB "Jab: {does: deal 4}"
#define POKE "Poke: {does: deal 1}"

static const struct {
    const char *hero, *first, *expected, *unexpected;
} CASES[] = {
    {"abilities: {" JAB ", " POKE "}", NULL, "next\nuse Hero Jab at Small\n", "Poke"},
    {"tactics: strongest, abilities: {" JAB ", " POKE "}", NULL,
     "next\nuse Hero Jab at Big\nnext\nuse Big", "Poke"},
    {"tactics: {prefers: [Poke]}, abilities: {" JAB ", " POKE "}", NULL, "Poke", "Jab"},
    {"tactics: {avoids: [Jab]}, abilities: {" JAB ", " POKE "}", NULL, "Poke", "Jab"},
    {"abilities: {" JAB ", Mend: {does: heal 9}}", "hit Hero 25",
     "next\nuse Hero Mend at Hero\nnext\nuse Big", "Mend at Big"},
    {"tactics: {heals_below: 0}, abilities: {" JAB ", Mend: {does: heal 9}}", "hit Hero 25", "Jab",
     "Mend"},
    {"abilities: {" JAB ", " POKE ", Blast: {targets: any, does: deal 3}}", NULL,
     "Blast at Small,Big", "Poke"},
    {"abilities: {" JAB ", Ward: {channel: {Energy: 20}, gives: {takes: -1}}}", NULL,
     "use Hero Ward\nuse Hero Jab", "drop"},
    {"abilities: {Jab: {instant: {Energy: 25}, does: deal 4}, Ward: {channel: {Energy: 20}, gives: "
     "{takes: -1}}}",
     NULL, "Jab", "Ward\nuse Hero Jab"},
    {"abilities: {Bolt: {instant: {Energy: 5}, does: deal 2 * rank}}", NULL, "Bolt rank 3 at Small",
     "rank 4"},
    {"abilities: {" JAB ", " POKE ", Glow: {channel: {Energy: 25}, gives: {deals: 1}},"
     " Ward: {channel: {Energy: 25}, gives: {takes: -1}}}",
     "afflict Hero Leak drain 20 Energy", "next\ndrop Hero Ward", "Poke"},
    {"abilities: {" JAB "}", "hide Small", "reveal Small\nnext\nnext\nuse Hero Jab at Small",
     "Nip at Hero\nreveal"},
    {"attributes: {Might: {max_intensity: 16, endurance: 30}}, abilities: {Hew: {does: deal "
     "Might}}",
     NULL, "Hew Might@8", "Might@16"},
};

TEST_ROWS(characters_choose_as_a_gm_would, CASES)
{
    write_file(
        "cast.yaml",
        format("characters:\n  Hero: {initiative: 9, stats: {Health: 30, Energy: 60}, %s}\n" FOES,
               CASES[row].hero));
    sit_at_empty();
    DO("load cast.yaml");
    if (CASES[row].first)
        DO(CASES[row].first);
    g_autoptr(Matchup) matchup = seat_matchup(seat, &(MatchupPlan){.seed = 1}, NULL);
    g_autoptr(GPtrArray) script = simulation_replay(matchup, 1, 1, NULL);
    const char *text = keep(texts_join(script, "\n"));
    HOLDS(text, CASES[row].expected);
    LACKS(text, CASES[row].unexpected);
}

TEST(tactics_name_real_abilities)
{
    sit();
    REFUSED("set Ash tactics {prefers: [Nonesuch]}",
            "Ash prefers Nonesuch, but has no such ability");
}

TEST(a_player_can_simulate_nothing)
{
    sit_at_duel();
    sit_as("Ines");
    ck_assert_ptr_null(seat_matchup(seat, &(MatchupPlan){.seed = 1}, NULL));
}
