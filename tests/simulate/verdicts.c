/* How sure a verdict is, and what it says that it has left out. */
#include "simulate/outcomes.h"
#include "tests/simulate/staging.h"

#include <math.h>

#define RAT                                                                                        \
    "  Rat: {side: foe, initiative: 1, stats: {Health: 8}, values: {AC: 10},\n"                    \
    "    abilities: {Nip: {attack: 1d20 + 5 vs AC, does: deal 1}}}\n"

static const Sampling A_FEW = {.fights = 5, .seed = 1};

TEST(what_was_never_used_is_listed_with_the_cause)
{
    sit_with("characters:\n" RAT
             "  Ann: {initiative: 9, stats: {Health: 20}, values: {AC: 10}, abilities: {\n"
             "    Jab: {does: deal 8}, Poke: {does: deal 1}, Sing: {does: say \"La\"}}}\n"
             "  Bo: {initiative: 5, stats: {Health: 20}, values: {AC: 10},\n"
             "    abilities: {Kick: {does: deal 3}}}\n");
    g_autoptr(Forecast) forecast = forecast_for((MatchupPlan){0}, A_FEW);
    g_autoptr(GPtrArray) lines = forecast_omissions(forecast);
    SAME(keep(texts_join(lines, "\n")),
         "Not used, for want of an effect to weigh: Sing (Ann)\n"
         "Not used, as the moment never came: Nip (Rat); Poke (Ann); Kick (Bo)\n"
         "Never acted: Rat, Bo",
         "in the omissions");
    HOLDS(keep(forecast_headline(forecast)),
          "Rat and Bo never acted; it leaves out 1 of the party's abilities");
}

static const struct {
    const char *sheet, *caveat;
} GAPS[] = {
    {"values: {AC: 10}", "Ann has no attack"},
    {"abilities: {Jab: {does: deal 4}}", "Ann has no AC"},
    {"values: {AC: 10}, abilities: {Jab: {does: deal 4}}", ""},
};

TEST_ROWS(the_first_line_says_what_a_sheet_lacks, GAPS)
{
    sit_with(format("characters:\n" RAT "  Ann: {initiative: 9, stats: {Health: 5}, %s}\n",
                    GAPS[row].sheet));
    g_autoptr(Forecast) forecast = forecast_for((MatchupPlan){0}, A_FEW);
    SAME(keep(forecast_caveat(forecast)), GAPS[row].caveat, "in the caveat");
    ck_assert(g_str_has_suffix(keep(forecast_headline(forecast)), GAPS[row].caveat));
}

static void sit_at_brawl(void)
{
    sit_with(read_file(SOURCE_FOLDER "/tests/data/brawl.yaml"));
    DO("add 4 Brawler party");
    DO("add 5 Raider");
}

TEST(a_clear_verdict_is_settled_sooner_than_a_close_one)
{
    sit_at_brawl();
    const Sampling sampling = {1000, 1, .until_settled = true};
    g_autoptr(Forecast) clear = forecast_for((MatchupPlan){.commands = "add 5 Raider"}, sampling);
    g_autoptr(Forecast) close = forecast_for((MatchupPlan){0}, sampling);
    ck_assert(forecast_is_settled(clear));
    ck_assert_int_eq(forecast_difficulty(clear), DIFFICULTY_DEADLY);
    ck_assert_int_le(clear->fights, 100);
    ck_assert_int_gt(close->fights, clear->fights);
}

TEST(shared_dice_narrow_the_margin_of_a_difference)
{
    sit_at_brawl();
    g_autoptr(GByteArray) plain = g_byte_array_new();
    g_autoptr(GByteArray) changed = g_byte_array_new();
    g_autoptr(Forecast) one = forecast_for((MatchupPlan){0}, (Sampling){600, 1, .outcomes = plain});
    g_autoptr(Forecast) other = forecast_for((MatchupPlan){.commands = "set party values.AC 15"},
                                             (Sampling){600, 1, .outcomes = changed});
    const Difference paired = outcomes_difference(plain, changed);
    ck_assert_double_eq_tol(paired.change, forecast_share(one, other->wins - one->wins), 1e-9);
    ck_assert_double_lt(paired.change, -paired.margin);
    ck_assert_double_lt(paired.margin, 0.7 * hypot(forecast_margin(one), forecast_margin(other)));
}
