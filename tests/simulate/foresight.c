/* Fights with no dice, which are won only by seeing past the harm of the next blow. */
#include "tests/simulate/staging.h"

#define SWORD "Sword: {does: deal 10}"
#define JAB "Jab: {does: deal 3}"

static const char WORLD[] =
    "conditions:\n"
    "  Rot: {triggers: {Fester: {when: turn starts, does: deal 15}}}\n"
    "  Ablaze: {triggers: {Scald: {when: turn ends, targets: enemies, does: deal 15}}}\n"
    "  Doomed: {stacks: true, triggers: {Die: {when: Doomed reaches 2, does: kill}}}\n"
    "  Spiky: {triggers: {Prick: {when: hurt, does: deal 30}}}\n"
    "  Beguiled: {gives: {charmed: true}}\n"
    "bestiary:\n"
    "  Imp: {stats: {Health: 10}, abilities: {Nip: {does: deal 3}}}\n"
    "  Gnat: {stats: {Health: 1}, abilities: {Nip: {does: deal 3}}}\n"
    "  Rat: {initiative: 1, stats: {Health: 30}, abilities: {Nip: {does: deal 1}}}\n"
    "  Wolf: {initiative: 1, stats: {Health: 40}, abilities: {Bite: {does: deal 20}}}\n"
    "  Boss: {initiative: 1, stats: {Health: 100}, abilities: {Bite: {does: deal 30}}}\n";

static const Sampling TWICE = {.fights = 2, .seed = 1};

static Forecast *duel(const char *hero, const char *foe)
{
    sit_with(format("%scharacters:\n  Hero: {initiative: 20, %s}\n"
                    "  Foe: {side: foe, initiative: 1, %s}\n",
                    WORLD, hero, foe));
    return forecast_for((MatchupPlan){0}, TWICE);
}

static Forecast *duel_against(const char *abilities)
{
    return duel("stats: {Health: 50}, abilities: {" SWORD "}",
                format("stats: {Health: 60, Heat: {max: 1, bandwidth: 0}}, abilities: {" JAB
                       ", %s}",
                       abilities));
}

TEST(one_who_is_killed_goes_down)
{
    g_autoptr(Forecast) forecast = duel_against("Scythe: {does: kill}");
    ck_assert_int_eq(forecast->losses, 2);
    ck_assert_int_eq(forecast->costly, 2);
    ck_assert_int_eq(FIND(Showing, forecast->characters, "Hero")->down, 2);
    ck_assert_int_eq(FIND(Showing, forecast->characters, "Foe")->dealt, 50 * POINT);
}

static const char *const DEADLY[] = {
    "Touch: {does: 'deal 1, inflict Rot'}",
    "Kindle: {targets: self, does: inflict Ablaze}",
    "Wind: {does: 'deal 2, inflict Ready 2 to self'}, Smite: {while: Ready, does: deal 60}",
    "Inhale: {targets: self, does: inflict Charged 3}, Blast: {while: Charged, does: deal 40}",
    "Melt: {when: bloodied, asks: true, does: inflict Hot}, Gush: {while: Hot, does: deal 40}",
};

TEST_ROWS(a_condition_is_worth_its_triggers_and_the_acts_that_it_unlocks, DEADLY)
{
    g_autoptr(Forecast) forecast = duel_against(DEADLY[row]);
    ck_assert_int_eq(forecast->losses, 2);
}

static const struct {
    const char *abilities, *left_out;
} UNSEEN[] = {
    {"Hex: {does: 'deal 1, inflict Doomed'}", "Hex"},
    {"Hex: {does: 'deal 1, inflict Spiky to self'}", "Hex"},
    {"Hex: {does: 'deal 1, inflict Muddled'}", "Hex"},
    {"Hex: {does: 'deal 1, break'}", "Hex"},
    {"Stoke: {does: 'deal 2, restore 1 Heat to self'}, Vent: {instant: {Heat: 1}, does: deal 60}",
     "Stoke, Vent"},
    {"Chant: {targets: self, does: inflict Rite 2},"
     " Doom: {when: Rite ends, targets: enemies, does: deal 99}",
     "Chant, Doom"},
    {"Hex: {does: 'deal 1, inflict Hot'}, Gush: {while: Hot, does: deal 40}", "Hex, Gush"},
    {"Poke: {does: deal 1}, Mend: {does: heal 1}", ""},
};

TEST_ROWS(what_is_only_partly_weighed_is_left_out_with_all_that_waits_on_it, UNSEEN)
{
    g_autoptr(Forecast) forecast = duel_against(UNSEEN[row].abilities);
    const Showing *foe = FIND(Showing, forecast->characters, "Foe");
    SAME(keep(texts_join(foe->left_out, ", ")), UNSEEN[row].left_out, "left out");
    if (*UNSEEN[row].left_out)
        HOLDS(keep(forecast_headline(forecast)), "of the foes' abilities");
}

static const struct {
    const char *hero, *foe;
} WINNABLE[] = {
    /* A summoner comes before its summons. */
    {"stats: {Health: 60}, abilities: {" SWORD "}",
     "stats: {Health: 30}, abilities: {Call: {does: summon Imp}}"},
    {"stats: {Health: 60}, abilities: {" SWORD "}",
     "stats: {Health: 30}, abilities: {Swarm: {when: turn starts, does: summon Gnat}}"},
    /* Fire stops the healing. */
    {"stats: {Health: 100}, abilities: {" SWORD ", Torch: {does: deal 7 fire}}",
     "stats: {Health: 40}, abilities: {" JAB ",\n"
     "    Scorch: {when: hurt by fire, targets: self, does: inflict Scorched through its turn},\n"
     "    Mend: {when: turn starts, unless: Scorched, does: heal 10}}"},
    /* A foe whom blows enrage must still be struck. */
    {"stats: {Health: 200}, abilities: {" SWORD "}",
     "stats: {Health: 40}, abilities: {" JAB ", Rend: {while: Roused, does: deal 50},\n"
     "    Rouse: {when: hurt, targets: self, does: inflict Roused}}"},
    /* The next blow would drop it, though it has over 33% of its health. */
    {"stats: {Health: 30}, abilities: {" SWORD "},"
     " items: {Potion: {count: 2, targets: self, does: heal 30}}",
     "stats: {Health: 40}, abilities: {Club: {does: deal 10}}"},
};

TEST_ROWS(the_hero_finds_the_way_to_win, WINNABLE)
{
    g_autoptr(Forecast) forecast = duel(WINNABLE[row].hero, WINNABLE[row].foe);
    ck_assert_int_eq(forecast->wins, 2);
}

#define NUKE "Nuke: {uses: 1 per rest, does: deal 100}"

static const struct {
    const char *hero, *day[4];
} DAYS[] = {
    {"abilities: {" SWORD ", " NUKE "}", {"Rat", "Boss"}},
    {"abilities: {" SWORD ", " NUKE "}", {"Boss", "Rat"}},
    {"abilities: {" SWORD ", " NUKE "}", {"Rat", "Boss", "Rat"}},
    {"abilities: {" SWORD ", Nuke: {instant: {Slots: 1}, does: deal 100}}", {"Rat", "Boss"}},
    {"abilities: {" SWORD "}, items: {Bomb: {count: 1, does: deal 100}}", {"Rat", "Boss"}},
    {"abilities: {" SWORD ", Nuke: {uses: 2 per rest, does: deal 100}}", {"Wolf", "Rat", "Boss"}},
};

TEST_ROWS(what_will_not_come_back_is_kept_for_the_fight_that_needs_it, DAYS)
{
    sit_with(format("%scharacters:\n  Hero: {initiative: 20, stats: {Health: 50, Slots: 1}, %s}\n",
                    WORLD, DAYS[row].hero));
    g_autoptr(Forecast) forecast = forecast_for((MatchupPlan){.encounters = DAYS[row].day}, TWICE);
    ck_assert_int_eq(forecast->wins, 2);
}

static const char *const WILLING[] = {"auto", "always"};

TEST_ROWS(allies_work_together_where_one_alone_would_do_nothing, WILLING)
{
    sit_with(
        format("characters:\n"
               "  Ann: &mage {stats: {Health: 30, Energy: {max: 10, regen: 10}},\n"
               "    tactics: {collaborates: %s},\n"
               "    abilities: {Bolt: {rank: 3, instant: {Energy: 10}, does: deal 5 * rank}}}\n"
               "  Bo: *mage\n  Cy: *mage\n"
               "  Ox: {side: foe, gives: {takes: -15}, stats: {Health: 20},"
               " abilities: {" JAB "}}\n",
               WILLING[row]));
    g_autoptr(Forecast) forecast = forecast_for((MatchupPlan){0}, TWICE);
    ck_assert_int_eq(forecast->wins, 2);
}

TEST(a_restriction_pays_for_a_variable)
{
    sit_with("maps: {Near: '@!'}\n"
             "characters:\n"
             "  Hero: {initiative: 20, stats: {Health: 30, Energy: 40}, abilities: {\n"
             "    Bolt: {instant: {Energy: 10}, variables: {damage: 3}, restrictions: {touch: 1},\n"
             "      range: 6 - 5 * touch, does: deal 1 + 10 * damage * damage}}}\n"
             "  Foe: {side: foe, initiative: 1, stats: {Health: 91}, abilities: {" JAB "}}\n");
    HOLDS(first_fight((MatchupPlan){.map = "Near"}), "Bolt damage=3 touch");
}
