#include "dice/odds.h"
#include "game/manifest/manifestation.h"
#include "tests/support/test.h"

static Distribution *odds(const char *text)
{
    g_autoptr(Expression) expression = expression_parse(text, NULL);
    ck_assert_ptr_nonnull(expression);
    return odds_of(expression, ODDS_PATIENT, NULL);
}

static const struct {
    const char *text;
    Range range;
    double mean;
} KNOWN[] = {
    {"total(5d6)", {6, 10}, 9.5976},
    {"total(4d8)", {5, 11}, 8.8584},
    {"total(3d10)", {4, 12}, 8.8750},
    {"total(2d12)", {3, 13}, 8.8194},
    {"4d6kh3", {3, 18}, 12.2446},
    {"d20 adv", {1, 20}, 13.825},
    {"4dF", {-4, 4}, 0},
    {"1000d6", {1000, 6000}, 3500},
    {"10d6cs>=5", {0, 10}, 3.3333},
    {"2d6ro<3", {2, 12}, 8.3333},
};

TEST_ROWS(known_means_and_ranges_come_out, KNOWN)
{
    g_autoptr(Distribution) made = odds(KNOWN[row].text);
    ck_assert_int_eq(distribution_range(made).least, KNOWN[row].range.least);
    ck_assert_int_eq(distribution_range(made).most, KNOWN[row].range.most);
    ck_assert_double_eq_tol(distribution_moments(made).mean, KNOWN[row].mean, 0.00005);
}

TEST(the_top_static_builds_run_from_7_to_15)
{
    g_autoptr(GPtrArray) series = series_list_new();
    builds_compare(series, POWER_STATIC, false, (Worth){0, 0});
    ck_assert_uint_eq(series->len, 4);
    for (guint i = 0; i < 4; i += 3) {
        const Range range = distribution_range(((Series *)series->pdata[i])->odds);
        ck_assert(range.least == 7 && range.most == 15);
    }
}

TEST(large_odds_are_exact)
{
    g_autoptr(Distribution) made = odds("50d20kh25");
    mpz_t sum;
    mpz_t rolls;
    mpz_inits(sum, rolls, NULL);
    mpz_ui_pow_ui(rolls, 20, 50);
    distribution_weigh(made, (Range){25, 500}, sum);
    ck_assert(mpz_cmp(sum, rolls) == 0 && mpz_cmp(made->denominator, rolls) == 0);
    ck_assert(mpz_cmp_ui(made->outcomes[0].weight, 1) == 0 &&
              mpz_cmp_ui(made->outcomes[1].weight, 50) == 0);
    mpz_clears(sum, rolls, NULL);
}

TEST(exploding_dice_say_what_lies_beyond_the_cut)
{
    g_autoptr(Distribution) made = odds("1d6!");
    ck_assert_double_eq_tol(distribution_chance(made, (Range){7, 7}), 1.0 / 36, 1e-12);
    ck_assert_double_eq(distribution_chance(made, (Range){6, 6}), 0);
    ck_assert(distribution_beyond(made) > 0 && distribution_beyond(made) < 1e-4);
}

static const char *const TOO_SLOW[] = {"10000d1000000", "1000d1000kh500", "1d1000000*1d1000000",
                                       "10000d1000!"};

TEST_ROWS(what_would_take_too_long_is_refused_up_front, TOO_SLOW)
{
    g_autoptr(Expression) expression = expression_parse(TOO_SLOW[row], NULL);
    ck_assert(!odds_check(expression, ODDS_PATIENT, NULL));
}
