/* What characters choose, read from the commands of a replay. */
#include "tests/simulate/staging.h"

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
    {"abilities: {Jab: {instant: {Energy: 45}, does: deal 4}, Ward: {channel: {Energy: 20}, gives: "
     "{takes: -1}}}",
     NULL, "Jab", "Ward\nuse Hero Jab"},
    {"abilities: {Bolt: {instant: {Energy: 5}, does: deal 2 * rank}}", NULL, "Bolt rank 2 at Small",
     "rank 3"},
    {"abilities: {" JAB ", " POKE ", Glow: {channel: {Energy: 25}, gives: {deals: 1}},"
     " Ward: {channel: {Energy: 25}, gives: {takes: -1}}}",
     "afflict Hero Leak drain 20 Energy", "next\ndrop Hero Glow", "Poke"},
    {"abilities: {" JAB "}", "hide Small", "reveal Small\nnext\nnext\nuse Hero Jab at Small",
     "Nip at Hero\nreveal"},
    {"attributes: {Might: {max_intensity: 16, endurance: 30}}, abilities: {Hew: {does: deal "
     "Might}}",
     NULL, "Hew Might@8", "Might@16"},
    {"abilities: {" JAB "}, items: {Tonic: {count: 1, targets: one, does: heal 15}}", "hit Hero 25",
     "next\nuse Hero Tonic at Hero\n", "Tonic at Big"},
    {"abilities: {" JAB "}, items: {Bomb: {count: 1, does: deal 9}}", NULL, "Bomb at Small",
     "Bomb at Big"},
    {"abilities: {" JAB ", Call: {uses: 1 per fight, does: summon Imp}}", NULL,
     "use Hero Call\nnext\nuse Imp", "Sting at Hero"},
};

TEST_ROWS(characters_choose_as_a_gm_would, CASES)
{
    sit_with(format("bestiary: {Imp: {stats: {Health: 9}, abilities: {Sting: {does: deal 3}}}}\n"
                    "characters:\n"
                    "  Hero: {initiative: 9, stats: {Health: 30, Energy: 60}, %s}\n" FOES,
                    CASES[row].hero));
    if (CASES[row].first)
        DO(CASES[row].first);
    const char *text = first_fight((MatchupPlan){0});
    HOLDS(text, CASES[row].expected);
    LACKS(text, CASES[row].unexpected);
}

/* One blow would drop the rat only if it hit, so the mean that each could deal is the same. */
TEST(three_attacks_are_preferred_to_one_on_a_weak_foe)
{
    sit_with("characters:\n"
             "  Hero: {stats: {Health: 30}, abilities: {\n"
             "    Cut: {attack: 1d20 vs 11, does: deal 10},\n"
             "    Flurry: {does: 'use Cut, use Cut, use Cut'}}}\n"
             "  Rat: {side: foe, stats: {Health: 2}, abilities: {" POKE "}}\n");
    const char *text = first_fight((MatchupPlan){0});
    HOLDS(text, "use Hero Flurry");
    LACKS(text, "use Hero Cut");
}

#define HERO(name, initiative)                                                                     \
    "  " name ": {initiative: " initiative ", stats: {Health: 30}, abilities: {" JAB "}}\n"

TEST(legendary_actions_are_taken_while_they_last)
{
    sit_with("characters:\n" HERO("Ann", "9") HERO("Bo", "8") HERO(
        "Cy",
        "7") "  King: {side: foe, initiative: 1, stats: {Health: 24, Legend: 2}, abilities: {\n"
             "    " POKE ",\n"
             "    Flick: {when: enemy turn ends, asks: true, instant: {Legend: 1}, does: deal 2},\n"
             "    Preside: {when: turn starts, targets: self, does: restore 2 Legend}}}\n");
    const char *round = "use Ann Jab at King\nnext\nuse King Flick\n"
                        "use Bo Jab at King\nnext\nuse King Flick\nuse Cy Jab at King";
    HOLDS(first_fight((MatchupPlan){0}),
          format("%s\nnext\nuse King Poke at Ann\nnext\n%s", round, round));
}

#define BEASTS                                                                                     \
    "bestiary:\n"                                                                                  \
    "  Rat: {initiative: 2, stats: {Health: 12}, abilities: {" POKE "}}\n"                         \
    "  Bat: {initiative: 1, stats: {Health: 4}, abilities: {" POKE "}}\n"

static const char *const RAID[] = {"Raid", NULL};

TEST(late_arrivals_are_fought_when_they_come)
{
    sit_with("characters:\n" HERO("Ann", "9") BEASTS
             "encounters: {Raid: {Rat: 1, Bat: {count: 1, round: 2}}}\n");
    HOLDS(first_fight((MatchupPlan){RAID}),
          "use Ann Jab at Rat\nnext\nuse Rat Poke at Ann\nnext\nuse Ann Jab at Bat\n");
}

TEST(three_teams_fight_until_one_stands)
{
    sit_with("characters:\n" HERO("Ann", "9") BEASTS
             "encounters: {Raid: {Rat: {count: 1, team: rats}, Bat: {count: 2, team: bats}}}\n");
    const char *text = first_fight((MatchupPlan){RAID});
    HOLDS(text, "use Rat Poke at \"Bat");
    HOLDS(text, "Poke at Rat");
    HOLDS(text, "use Ann Jab at Rat");
}

/* Armour is taken from each blow, so against it one great blow beats two small ones. */
static const struct {
    const char *collaborates;
    int armor;
    bool together;
} PAIRS[] = {{"auto", 5, true}, {"auto", 0, false}, {"always", 0, true}, {"never", 5, false}};

TEST_ROWS(a_collaboration_takes_the_acts_of_all_its_members, PAIRS)
{
    const char *mage =
        format("stats: {Health: 30, Energy: {max: 10, regen: 10}}, soul_link: Choir,"
               " tactics: {collaborates: %s},"
               " abilities: {Bolt: {rank: 3, instant: {Energy: 10}, does: deal 2 * rank}}",
               PAIRS[row].collaborates);
    sit_with(format("characters:\n  Ann: {initiative: 9, %s}\n  Bo: {initiative: 8, %s}\n"
                    "  Ox: {side: foe, initiative: 1, gives: {takes: -%d}, stats: {Health: 90},"
                    " abilities: {" POKE "}}\n",
                    mage, mage, PAIRS[row].armor));
    const char *text = first_fight((MatchupPlan){0});
    if (PAIRS[row].together)
        HOLDS(text, "next\ncollab Bolt Ann Bo at Ox\nnext\nnext\nuse Ox");
    else
        LACKS(text, "collab");
}

/* The share of its burst pool that a hero dies with, in a fight that it can't win. */
static double burst_left(const char *commands)
{
    g_autoptr(Forecast) forecast =
        forecast_for((MatchupPlan){.commands = commands}, (Sampling){.fights = 1});
    ck_assert_int_eq(forecast->losses, 1);
    const Showing *hero = FIND(Showing, forecast->characters, "Hero");
    return remainder_share(FIND(Remainder, hero->left, "Might burst"));
}

TEST(the_burst_pool_is_spent_before_dying_unless_pace_holds_it_back)
{
    sit_with("characters:\n"
             "  Hero: {initiative: 9, stats: {Health: 30}, abilities: {Hew: {does: deal Might}},\n"
             "    attributes: {Might: {max_intensity: 28, endurance: 126}}}\n"
             "  Giant: {side: foe, initiative: 1, stats: {Health: 900},\n"
             "    abilities: {Club: {does: deal 5}}}\n");
    ck_assert_double_lt(burst_left(NULL), 0.25);
    ck_assert_double_gt(burst_left("set Hero tactics {pace: 100}"), 0.45);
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
