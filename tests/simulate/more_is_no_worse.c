/* Over random sheets: no fight is refused, and an ability that needn't be used does no harm. */
#include "seat/matchups.h"
#include "simulate/outcomes.h"
#include "tests/support/chaos.h"
#include "tests/support/sitting.h"

#include <stdlib.h>

enum { CASTS = 6, FIGHTS = 60, FEW_MARGINS = 3 };

#define REACH "range: {1|1|3|8}, "
#define ATTACK "attack: 1d20 + <3,7> vs AC, "
#define SAVE "save: 1d20 + Wits vs <11,15>, "
#define PRICE "{||instant: (Energy: <5,20>), |uses: <1,2> per fight, |instant: (Health: <1,3>), }"
#define AILMENT "{Dazed|Stunned|Burning|Exposed}"

/* Round brackets stand for YAML's curly ones, which a pattern uses for its choices. */
static const char WORLD[] =
    "conditions:\n"
    "  Dazed: (gives: (attacks: disadvantage))\n"
    "  Stunned: (gives: (helpless: true))\n"
    "  Burning: (does: deal 1d4)\n"
    "  Exposed: (gives: (takes: 2))\n"
    "  Keen: (gives: (attacks: advantage))\n"
    "terrain:\n"
    "  Coals: (mark: ^, does: deal 1d6)\n"
    "  Rubble: (mark: o, cost: 2, gives: (values: (AC: 2)))\n"
    "maps:\n"
    "  Yard: \"..{.|^}...{.|o}...\\n.@..{.|#|^}...!.\\n.@{.|o}..{.|^}..!.\\n.@..{.|#}..{.|^}!.\\n"
    "...{.|^}..{.|#}...\"\n"
    "bestiary:\n"
    "  Imp: (stats: (Health: <2,8>), values: (AC: 11, Wits: 0),\n"
    "    abilities: (Nip: (range: 1, " ATTACK "does: deal 1d4)))\n"
    "characters:\n";

static const char *const ABILITIES[] = {
    REACH PRICE ATTACK "does: deal <1,2>d{4|6|10}",
    REACH PRICE "does: 'use Strike, use Strike'",
    REACH PRICE SAVE "does: deal 2d6, otherwise: half",
    REACH PRICE SAVE "does: inflict " AILMENT " <1,3>",
    REACH PRICE ATTACK "does: 'deal 1d{4|8}, {push 2|pull 2|inflict Dazed 2|inflict Burning 2}'",
    REACH "instant: (Energy: <4,10>), " ATTACK "does: deal rank * 1d6",
    REACH "{instant: (Energy: <10,20>)|uses: <1,2> per fight}, does: {heal|temp} <1,3>d6",
    PRICE "targets: self, does: inflict Keen <2,3>",
    "channel: (Energy: <10,30>), gives: ({takes: -1|deals: 2|attacks: 2|attacked: disadvantage})",
    REACH "channel: (Energy: <10,30>), " SAVE "does: inflict {Dazed|Burning|Exposed}",
    REACH PRICE "when: {hit|missed|hurt|enemy turn ends}, asks: true, " ATTACK "does: deal 1d6",
    "when: hurt, asks: true, instant: (Energy: <5,10>), targets: self, does: temp <1,4>",
    "{instant: (Energy: <15,30>)|uses: 1 per fight|channel: (Energy: 20)}, does: summon <1,2> Imp",
    "range: 6, area: burst <1,2>, " PRICE SAVE "does: deal <1,2>d6, otherwise: half",
    "area: {cone 3|line 5|around 1}, {|targets: enemies, }" PRICE SAVE "does: deal <1,2>d6",
};

static const char *const ITEMS[] = {
    "count: <1,2>, targets: one, range: 1, does: heal 2d4 + 2",
    "count: <1,2>, range: 4, " SAVE "does: deal <1,3>d6",
};

/* With `extra` as one more of its abilities, if that is not NULL. */
static const char *random_sheet(GRand *random, const char *name, const char *side,
                                const char *extra)
{
    GString *sheet = g_string_new(format("  %s:\n    side: %s\n", name, side));
    g_string_append(sheet, chaos_fill(random, "    initiative: 1d20\n"
                                              "    stats: (Health: <14,22>, Energy: <30,50>)\n"
                                              "    values: (AC: <11,14>, Wits: <0,3>)\n"));
    if (g_rand_int_range(random, 0, 4) == 0)
        g_string_append_printf(sheet, "    items: (Flask: (%s))\n", chaos_any(random, ITEMS));
    g_string_append(sheet, chaos_fill(random, "    abilities:\n      Strike: (" REACH ATTACK
                                              "does: deal 1d{6|8} + <1,2>)\n"));
    for (int i = g_rand_int_range(random, 0, 3); i > 0; i--)
        g_string_append_printf(sheet, "      Knack%d: (%s)\n", i, chaos_any(random, ABILITIES));
    if (extra)
        g_string_append_printf(sheet, "      Extra: (%s)\n", extra);
    return keep(g_string_free(sheet, FALSE));
}

/* The same seed gives the same cast, apart from the first hero's one more ability. */
static GByteArray *outcomes_of(guint32 seed, bool with_extra, Whole fights)
{
    static const char *const NAMES[][2] = {{"Ann", "Xan"}, {"Bo", "Yor"}, {"Cy", "Zed"}};
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    const char *extra = chaos_any(random, ABILITIES);
    const char *map = g_rand_int_range(random, 0, 3) == 0 ? "Yard" : "none";
    g_autoptr(GString) text = g_string_new(format("# map %s\n%s", map, chaos_fill(random, WORLD)));
    for (int i = g_rand_int_range(random, 0, G_N_ELEMENTS(NAMES)); i >= 0; i--) {
        g_string_append(
            text, random_sheet(random, NAMES[i][0], "party", with_extra && i == 0 ? extra : NULL));
        g_string_append(text, random_sheet(random, NAMES[i][1], "foe", NULL));
    }
    write_file("cast.yaml", g_strdelimit(g_strdelimit(text->str, "(", '{'), ")", '}'));

    g_autoptr(GError) error = NULL;
    const MatchupPlan plan = {.commands = "load cast.yaml", .seed = 1, .map = map};
    g_autoptr(Matchup) matchup = seat_matchup(seat, &plan, &error);
    GByteArray *outcomes = g_byte_array_new();
    const Sampling sampling = {fights, seed, .threads = 1, .outcomes = outcomes};
    g_autoptr(Forecast) forecast = matchup ? simulate(matchup, &sampling, &error) : NULL;
    ck_assert_msg(forecast, "cast %u: %s", seed, error->message);
    return outcomes;
}

static guint32 setting(const char *name, guint32 usual)
{
    return g_getenv(name) ? (guint32)strtoul(g_getenv(name), NULL, 10) : usual;
}

/* CAST_SEED moves on to other casts, and CAST_FIGHTS looks at each more closely. */
TEST_SEEDS(one_more_ability_never_lowers_the_chance, CASTS)
{
    const guint32 seed = setting("CAST_SEED", 0) + row;
    const Whole fights = setting("CAST_FIGHTS", FIGHTS);
    sit_at_empty();
    g_autoptr(GByteArray) without = outcomes_of(seed, false, fights);
    g_autoptr(GByteArray) with = outcomes_of(seed, true, fights);
    const Difference difference = outcomes_difference(without, with);
    ck_assert_msg(difference.change >= -FEW_MARGINS * difference.margin,
                  "cast %u: the chance changes by %.3f ± %.3f", seed, difference.change,
                  difference.margin);
}
