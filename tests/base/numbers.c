#include "base/number.h"
#include "tests/support/test.h"

static const struct {
    const char *text;
    Ticks ticks; /* -1 if it is refused */
} DURATIONS[] = {{"3", 3},      {"30s", 3},     {"5m", 30},   {"8H", 2880},
                 {"3d", 25920}, {"1h30m", 540}, {"25s", -1},  {"", -1},
                 {"h", -1},     {"-1", -1},     {"1.5h", -1}, {"99999999999999999999d", FOREVER}};

TEST_ROWS(durations_are_whole_ticks, DURATIONS)
{
    Ticks ticks = 0;
    ck_assert_int_eq(duration_parse(DURATIONS[row].text, &ticks) ? ticks : -1,
                     DURATIONS[row].ticks);
}

TEST(amounts_are_exact_billionths)
{
    Amount amount = 0;
    ck_assert(amount_parse("-4.000000001", &amount));
    ck_assert_int_eq(amount, -4 * POINT - 1);
    ck_assert_str_eq(amount_exact_text(amount).text, "-4.000000001");
    ck_assert_int_eq(amount_add(AMOUNT_LIMIT, AMOUNT_LIMIT), AMOUNT_LIMIT);
}

static const struct {
    Whole value;
    const char *digits, *amount;
} FIGURES[] = {{0, "0", "0"},
               {-1, "-1", "-0.000000001"},
               {10, "10", "0.00000001"},
               {-POINT / 2, "-500000000", "-0.5"},
               {-POINT, "-1000000000", "-1"},
               {100 * POINT, "100000000000", "100"},
               {LLONG_MAX, "9223372036854775807", "9223372036.854775807"},
               {LLONG_MIN, "-9223372036854775808", "-9223372036.854775808"}};

TEST_ROWS(numbers_are_written_in_full, FIGURES)
{
    const Figure digits = digits_text(FIGURES[row].value);
    const Figure amount = amount_exact_text(FIGURES[row].value);
    ck_assert_str_eq(digits.text, FIGURES[row].digits);
    ck_assert_str_eq(amount.text, FIGURES[row].amount);
}

TEST(division_rounds_the_way_it_says)
{
    ck_assert_int_eq(divide_down(-7, 2), -4);
    ck_assert_int_eq(divide_down(7, -2), -4);
    ck_assert_int_eq(divide_up(7, 2), 4);
}
