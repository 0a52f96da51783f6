#include "dice/roll.h"
#include "tests/support/test.h"

static const char *reading(const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Expression) expression = expression_parse(text, &error);
    ck_assert_msg(expression, "%s: %s", text, error ? error->message : "");
    return keep(expression_text(expression));
}

static const char *const ALIKE[][2] = {
    {"D20", "1d20"},        {"2d6 + 3", "2d6+3"},
    {"1d8−1", "1d8-1"},     {"1d8–1", "1d8-1"},
    {"2×1d4", "2*1d4"},     {"d%", "1d100"},
    {"4d6k3", "4d6kh3"},    {"2d20kh", "2d20kh1"},
    {"4d6d1", "4d6dl1"},    {"4d6pl1", "4d6dl1"},
    {"4d6ph1", "4d6dh1"},   {"d20+5 adv", "2d20kh1+5"},
    {"d20 dis", "2d20kl1"}, {"2d6ro1", "2d6ro=1"},
    {"1d10rr", "1d10rr1"},  {"3d6x", "3d6!"},
    {"3d6e6", "3d6!"},      {"4d6mi2", "4d6min2"},
    {"4d6ma5", "4d6max5"},  {"1d20 # stealth", "1d20 stealth"},
    {"4dfro<0", "4dFro<0"}, {"d6cs>1000000", "1d6cs>1000000"},
};

TEST_ROWS(other_tools_spellings_read_alike, ALIKE)
{
    ck_assert_str_eq(reading(ALIKE[row][0]), reading(ALIKE[row][1]));
    ck_assert_str_eq(reading(reading(ALIKE[row][0])), reading(ALIKE[row][0]));
}

static const char *const REFUSALS[][2] = {
    {"3d6>4", "3d6cs>4"},
    {"3d6>4", "3d6 vs 5"},
    {"2d6r1", "ro"},
    {"2d6r1", "rr"},
    {"1d20 + ", "column"},
    {"1d20 2d6", "column 6"},
    {"1d20 plus 4", "column"},
    {"1d20dl1 adv", "no keep or drop"},
    {"d1!", "end"},
    {"1d6rr<7", "end"},
    {"1d0", "side"},
    {"1d6/0", "zero"},
    {"(1d6", "column"},
    {"10001d6", "10,000"},
    {"6000d6+6000d6", "10,000"},
    {"1d1000001", "1,000,000"},
    {"999999999*999999999*999999999", "overflow"},
};

TEST_ROWS(a_refusal_says_why_and_where, REFUSALS)
{
    g_autoptr(GError) error = NULL;
    ck_assert_ptr_null(expression_parse(REFUSALS[row][0], &error));
    HOLDS(error->message, REFUSALS[row][1]);
}

TEST(brackets_go_64_deep)
{
    g_autoptr(GError) error = NULL;
    HOLDS(reading(format("%s1d6%s", repeated("(", 64), repeated(")", 64))), "1d6");
    ck_assert_ptr_null(
        expression_parse(format("%s1d6%s", repeated("(", 65), repeated(")", 65)), &error));
    HOLDS(error->message, "64");
}

TEST(an_amount_takes_no_label)
{
    ck_assert(expression_check_amount("2d6 + 3", NULL));
    ck_assert(!expression_check_amount("2d6 fire", NULL));
    ck_assert(!expression_check_amount("2d6 vs 4", NULL));
}

static const struct {
    const char *text;
    Whole total;
} CERTAIN[] = {{"0d6", 0},    {"7/2", 3},    {"-7/2", -4},   {"(1+2)*3", 9},
               {"1 + -1", 0}, {"3d1kh2", 2}, {"4d6mi6", 24}, {"1d1 damage", 1}};

TEST_ROWS(arithmetic_is_as_written, CERTAIN)
{
    g_autoptr(Roller) roller = roller_new(1);
    g_autoptr(Expression) expression = expression_parse(CERTAIN[row].text, NULL);
    ck_assert_int_eq(expression_total(expression, roller), CERTAIN[row].total);
}

TEST(a_roll_shows_every_die_and_marks_the_dropped)
{
    g_autoptr(Roller) roller = roller_new(1);
    g_autoptr(Expression) expression = expression_parse("4d1d1+2", NULL);
    g_autoptr(Roll) roll = roll_new(expression, roller);
    ck_assert_uint_eq(roll->faces->len, 4);
    ck_assert_int_eq(roll->total, 5);
    HOLDS(roll->working.text->str, "4d1dl1");
    HOLDS(roll->working.text->str, "~1~");
}
