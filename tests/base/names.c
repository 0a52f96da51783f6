#include "base/name.h"
#include "tests/support/test.h"

static const char *const NAMES[] = {"Goblin 1", "Goblin 2", "Goblin 12",    "Al", "Alder",
                                    "D'Arcy",   "Éowyn",    "Toll Captain", NULL};

static const char *const MEANINGS[][2] = {
    {"gob2", "Goblin 2"}, {"GOBLIN 1", "Goblin 1"}, {"g12", "Goblin 12"},
    {"al", "Al"},         {"ald", "Alder"},         {"d'a", "D'Arcy"},
    {"éo", "Éowyn"},      {"E\u0301owyn", "Éowyn"}, {"tollcap", "Toll Captain"},
};

TEST_ROWS(a_prefix_finds_its_name, MEANINGS)
{
    g_autoptr(GPtrArray) names = names_from(NAMES);
    const int index = names_resolve(names, MEANINGS[row][0], "character", NULL);
    ck_assert_int_ge(index, 0);
    ck_assert_str_eq(NAMES[index], MEANINGS[row][1]);
}

static const char *const MISSES[][2] = {
    {"gob", "Goblin 1, Goblin 2 or Goblin 12"},
    {"Aldre", "Did you mean Alder?"},
    {"gob3", "no character called \"gob3\""},
};

TEST_ROWS(a_miss_says_what_might_be_meant, MISSES)
{
    g_autoptr(GPtrArray) names = names_from(NAMES);
    g_autoptr(GError) error = NULL;
    ck_assert_int_lt(names_resolve(names, MISSES[row][0], "character", &error), 0);
    HOLDS(error->message, MISSES[row][1]);
}

TEST(a_name_is_limited_by_characters_not_bytes)
{
    ck_assert(name_check(repeated("龍", 80), NULL));
    ck_assert(!name_check(repeated("a", 81), NULL));
    ck_assert(!name_check("", NULL));
}

TEST(printable_text_holds_nothing_that_a_terminal_obeys)
{
    ck_assert_str_eq(keep(text_printable("a\033[2J\tb\xc2\x9b\xff")), "a\ufffd[2J b\ufffd\ufffd");
    ck_assert_int_eq(text_width("龍e\u0301"), 3);
}
